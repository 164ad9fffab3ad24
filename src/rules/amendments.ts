import { type FormatName, isHeadToHead } from './formats/names.ts'
import { msg, type Words } from './messages.ts'
import { shownStageName } from './shown-names.ts'
import type { Status } from './status.ts'

// What may change in a tournament, and until when. The server and the Edit screen both read it.

/** How far a tournament has come, in order. Unlike its status, no date and no clock can move it. */
export const PHASES = ['draft', 'published', 'drawn', 'scored', 'over'] as const
export type Phase = (typeof PHASES)[number]

interface Limits {
  /** The first phase in which it is fixed, and why, with the way out. Without it, that is the end. */
  fixed?: { from: Phase; why: Words }
  /** Why one lobby of a series cannot change it, where it cannot. */
  inScrim?: Words
}

const ALWAYS: Limits = {}
const ONE_LOBBY = msg('A scrim is one lobby. Change its slots in the series')
const OPEN_TO_ALL = msg('A scrim is open to all, and draws itself. To choose who plays, reserve slots in the series')

const GAME: Limits = {
  fixed: {
    from: 'published',
    why: msg('The game and the mode are fixed once published. For another, copy this tournament and cancel it'),
  },
}
const CHECK_IN: Limits = {
  fixed: { from: 'drawn', why: msg('Check-in ended with the draw. To run it again, undo the draw before any result') },
  inScrim: msg('A scrim has no check-in. Its series can ban no-shows instead'),
}

export const AMENDABLE = {
  name: ALWAYS,
  game: GAME,
  gameName: GAME,
  mode: GAME,
  teamSize: {
    fixed: {
      from: 'published',
      why: msg('The team size is fixed once published. For another, copy this tournament and cancel it'),
    },
  },
  substitutes: ALWAYS,
  timeZone: {
    fixed: { from: 'published', why: msg('The time zone is fixed once published. Give the new times in it') },
  },
  registrationOpensAt: ALWAYS,
  registrationClosesAt: ALWAYS,
  startsAt: ALWAYS,

  slots: { inScrim: ONE_LOBBY },
  lobbySize: {
    fixed: {
      from: 'drawn',
      why: msg('The groups were drawn for this lobby size. To change it, undo the draw before any result'),
    },
    inScrim: ONE_LOBBY,
  },
  /** But for those that are drawn: see `whyStageIsFixed`. */
  stages: { inScrim: ONE_LOBBY },

  scoring: {
    fixed: {
      from: 'scored',
      why: msg("Scoring is fixed from the first result. To change a team's points, make a ruling"),
    },
    inScrim: msg('A series keeps its scoring, so that its weekly table adds up. For another, start a new series'),
  },
  disputeMinutes: {
    fixed: {
      from: 'scored',
      why: msg('The time to dispute is fixed from the first result. You can still correct any result'),
    },
  },
  firstSlot: {
    fixed: {
      from: 'drawn',
      why: msg('The teams have their slots. To number them anew, undo the draw before any result'),
    },
    inScrim: msg('Teams get their slots as they enter a scrim. Change the first slot in the series'),
  },
  roomReleaseMinutes: ALWAYS,

  /** Once anyone has entered, these six only get better for the players: see `worsened`. */
  entryFee: ALWAYS,
  listPrice: ALWAYS,
  prizePool: ALWAYS,
  refundPercent: ALWAYS,
  refundHours: ALWAYS,
  wildCardFee: { inScrim: ONE_LOBBY },
  wildCardSlots: { inScrim: ONE_LOBBY },
  wildCardStage: { inScrim: ONE_LOBBY },

  typedLineups: ALWAYS,
  tierIds: ALWAYS,
  needsApproval: { inScrim: OPEN_TO_ALL },
  questions: { inScrim: OPEN_TO_ALL },
  emailDomains: { inScrim: OPEN_TO_ALL },
  entryCode: { inScrim: OPEN_TO_ALL },
  unlisted: { inScrim: OPEN_TO_ALL },
  checkInOpens: CHECK_IN,
  checkInCloses: CHECK_IN,

  overview: ALWAYS,
  rulesAndRegulations: ALWAYS,
  importantDetails: ALWAYS,
  bannerUrl: ALWAYS,
  streamingPlatform: ALWAYS,
  streamingUrls: ALWAYS,
} satisfies Record<string, Limits>

export type Setting = keyof typeof AMENDABLE
export const SETTINGS = Object.keys(AMENDABLE) as Setting[]

export interface Progress {
  status: Status
  isScrim: boolean
  isDrawn: boolean
  hasResult: boolean
}

export function phaseOf({ status, isDrawn, hasResult }: Progress): Phase {
  if (status === 'draft') return 'draft'
  if (status === 'completed' || status === 'cancelled') return 'over'
  if (hasResult) return 'scored'
  return isDrawn ? 'drawn' : 'published'
}

/** Why nothing at all can change, with the way out. */
export function whyAllIsFixed(status: Status): Words | undefined {
  if (status === 'completed') return msg('This tournament is over. To change it, reopen it first')
  if (status === 'cancelled') return msg('This tournament is cancelled. To run it after all, copy it')
}

/** Why a setting cannot change now, with the way out. Nothing where it can. */
export function whyFixed(setting: Setting, progress: Progress): Words | undefined {
  const { fixed, inScrim }: Limits = AMENDABLE[setting]
  const phase = phaseOf(progress)
  if (phase === 'over') return whyAllIsFixed(progress.status)
  if (progress.isScrim && inScrim) return inScrim
  if (fixed && PHASES.indexOf(phase) >= PHASES.indexOf(fixed.from)) return fixed.why
}

export const WHY_KIND_IS_FIXED = msg(
  'A published tournament cannot change between battle royale and head to head. Copy this tournament and cancel it',
)

export function whyStageIsFixed(stage: { name: string; format?: FormatName }): Words {
  return isHeadToHead(stage)
    ? msg(
        '{stage} is drawn, so its settings are fixed. Set the time or the best-of of a round in the console, or undo its draw before any result',
        { stage: shownStageName(stage.name) },
      )
    : msg(
        '{stage} is drawn, so its settings are fixed. Add or move its matches under Matches, or undo its draw before any result',
        { stage: shownStageName(stage.name) },
      )
}

/** A start that moves by more than this lets those who paid leave with their money. */
export const SMALL_MOVE_HOURS = 2

export function isLargeMove(from: Date, to: Date): boolean {
  return Math.abs(to.getTime() - from.getTime()) > SMALL_MOVE_HOURS * 3_600_000
}

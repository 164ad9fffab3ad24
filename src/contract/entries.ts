import { z } from 'zod'
import { TEAM_CAPACITY } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { admissionFields } from './admission.ts'
import type { Calls } from './call.ts'
import { email, phone } from './contacts.ts'
import { fault } from './faults.ts'
import {
  clearable,
  done,
  effects,
  id,
  instant,
  line,
  nextCursor,
  oneOf,
  optionalLine,
  paging,
  reason,
} from './fields.ts'
import { adultsOrConsented, squadInput, typedPlayers } from './squads.ts'
import { stagePosition } from './stage-input.ts'
import { inTournament, tournamentBrief } from './tournaments.ts'
import { words } from './words.ts'

const ENTRY_STATUSES = ['held', 'confirmed', 'waitlisted', 'withdrawn', 'disqualified'] as const
export type EntryStatus = (typeof ENTRY_STATUSES)[number]
export const entryStatus = z.enum(ENTRY_STATUSES)

export const ENTRY_EXITS = ['rejected', 'no_show', 'replaced'] as const
export const ENTRY_KINDS = ['pending', 'not_checked_in', 'invited', 'wild_card'] as const

/** What every way of entering takes, whether for a seat or for the waiting list. */
export const applicationFields = {
  wildCard: z.boolean().optional().describe('Asks for a wild-card slot, at its own fee'),
  squad: squadInput.optional().describe('A typed line-up in place of teamId, where the tournament has typedLineups'),
  ...admissionFields,
}

export const listedEntry = z.object({
  _id: id('entry'),
  name: z.string(),
  status: entryStatus,
  logoUrl: z.string().nullable(),
  invited: z.boolean(),
  takenOverAt: instant.nullable().describe('Set where it was invited, and the holder of its pass became its captain'),
  hasPass: z.boolean().describe('It was invited or typed, and so has a pass'),
  teamId: id('team').nullable(),
  offeredAt: instant.nullable().describe('Set while the waiting list holds a slot that it has yet to take'),
  slot: z.int().nullable().describe('Its number in a scrim, from the moment that it is confirmed'),
  reservedFor: id('team').nullable().describe('The team that may take over this invited entry'),
  wildCard: z.boolean(),
  entersAt: z.int().describe('The position of its first stage, from 1'),
  pending: z.boolean().describe("It has its slot, and awaits the staff's approval"),
  checkedInAt: instant.nullable(),
  admittedFreeAt: instant.nullable().describe('Set where the staff gave it a slot without its fee'),
  exit: z.enum(ENTRY_EXITS).nullable().describe('Why it is withdrawn, where that was not its own wish'),
})

export const ownEntry = listedEntry
  .extend({
    tournamentId: id('tournament'),
    tournament: tournamentBrief,
    registeredBy: id('user').nullable(),
    holdExpiresAt: instant.nullable(),
    needsApproval: z.boolean().describe('A slot that it takes now awaits the approval of the staff'),
    checkIn: z
      .object({ opensAt: instant, closesAt: instant })
      .nullable()
      .describe('Set until the draw, where it keeps a slot only by checking in'),
    placeInLine: z.int().nullable().describe('From 1, while it is waitlisted'),
    lineup: z
      .array(z.object({ userId: id('user'), inGameName: z.string(), substitute: z.boolean() }))
      .describe('Those of `players` who have accounts'),
    players: z.array(
      z.object({
        userId: id('user').nullable().describe('Null for a typed player who has not claimed their place'),
        inGameName: z.string(),
        gameUid: z.string(),
        substitute: z.boolean(),
        claimedAt: instant.nullable(),
      }),
    ),
  })
  .meta({ id: 'Entry' })

const invitedTeam = z.object({
  name: line(msg('A team name'), 60),
  players: typedPlayers
    .optional()
    .describe("The captain first. It may be short, and those past the team's size are substitutes"),
  phone: clearable(phone),
  email: clearable(email),
})

export const invitedTeams = z
  .array(invitedTeam, 'teams must be a list of { name }')
  .min(1, fault('Give at least one team'))
  .max(500, fault('Add at most 500 teams at a time'))

export const lineupInput = z.array(id('user')).max(TEAM_CAPACITY).describe('Players, then substitutes')

export const noShow = z
  .boolean()
  .optional()
  .describe('The team that leaves did not turn up, so the refund terms apply. Only once its room is due')

export const mayBeNoShow = z.boolean().describe('Whether noShow may be given, and would change the refund')

export const rejectionInput = z.object({
  reason,
  noShow,
  bar: z.boolean().optional().describe('Also bans its team and its players from entering this tournament again'),
})

export const inEntry = z.object({ id: id('entry') })

export const entryCalls = {
  'GET /tournaments/:id/entries': {
    summary: "A tournament's entries, in the order they came. A hold that was never paid is not listed",
    params: inTournament,
    query: z.object({
      status: oneOf('status', ENTRY_STATUSES).optional(),
      only: oneOf('only', ENTRY_KINDS).optional(),
      search: optionalLine(msg('Search text'), 60),
      ...paging,
    }),
    data: z.object({ entries: z.array(listedEntry), total: z.int(), nextCursor }),
  },
  'POST /tournaments/:id/entries': {
    summary: 'Add invited teams, which need no accounts and pay no fee. All are added, or none',
    params: inTournament,
    body: z.object({ teams: invitedTeams, entersAt: stagePosition(msg('The stage')).default(1) }),
    data: z.array(listedEntry),
  },
  'GET /tournaments/:id/reserved-slot': {
    summary:
      'Whether a series or a season holds a slot that registering would take, when it is full too and without a fee',
    params: inTournament,
    query: z.object({ teamId: id('team').optional().describe('Left out, it is about the caller as a solo player') }),
    data: z.object({ reserved: z.boolean() }),
  },
  'POST /tournaments/:id/waitlist': {
    summary:
      'Wait for a slot in a full tournament. A freed slot is held for the next in line, who takes it by create-order',
    params: inTournament,
    body: z.object({ teamId: id('team').nullish(), lineup: lineupInput.optional(), ...applicationFields }),
    data: ownEntry,
  },
  'GET /entries/:id/progress': {
    summary: 'Whether an earlier stage has put an entry out, and whether its leader can still change its line-up',
    params: inEntry,
    data: z.object({
      eliminated: z.boolean(),
      outIn: words.optional().describe('The round of the last stage that put it out, where that is an elimination'),
      lineupIsFinal: z.boolean(),
    }),
  },
  'GET /entries/:id/withdrawal': {
    summary: 'What an entry has paid, and what would come back if it withdrew now',
    params: inEntry,
    data: z.object({
      paid: z.int(),
      refund: z.int(),
      hasPlayed: z.boolean().describe('Then nothing comes back'),
      eliminated: z.boolean().describe('An earlier stage put it out, so it cannot withdraw'),
      fullRefundUntil: instant.nullable().describe('Set while all comes back, because the tournament has changed'),
    }),
  },
  'POST /entries/:id/withdrawal': {
    summary: 'Give up a slot, also after the draw, or a place on the waiting list. The refund terms apply',
    params: inEntry,
    body: z.object({
      refund: z.int().optional().describe('What the caller was shown. If less is due, nothing is done'),
    }),
    data: ownEntry,
  },
  'POST /entries/:id/rejection': {
    summary: 'Turn an entry away, or take it out of its group. It is refunded in full, unless it has played',
    params: inEntry,
    body: rejectionInput,
    data: done,
  },
  'POST /entries/:id/rejection-preview': {
    summary: 'What a rejection would do. Saves nothing',
    params: inEntry,
    body: z.object({ noShow }),
    data: z.object({ effects, mayBeNoShow }),
  },
  'POST /tournaments/:id/approvals': {
    summary: 'Approve entries: those listed, or else all that await it',
    params: inTournament,
    body: z.object({ entryIds: z.array(id('entry')).max(500).optional() }),
    data: done,
  },
  'POST /entries/:id/check-in': {
    summary: 'Check an entry in, while check-in is open. Staff may also do it earlier',
    params: inEntry,
    data: ownEntry,
  },
  'GET /entries/:id': { summary: 'An entry with its line-up', params: inEntry, data: ownEntry },
  'DELETE /entries/:id': {
    summary: 'Remove an invited team before the draw',
    params: inEntry,
    data: done,
  },
  'PUT /entries/:id/lineup': {
    summary: "Change a team's line-up. Its leader may until its first match starts, and staff at any time",
    params: inEntry,
    body: z
      .object({
        lineup: lineupInput.optional(),
        players: typedPlayers.optional().describe('In place of lineup, where the entry is typed or invited'),
        adultsOrConsented,
      })
      .refine((body) => !body.lineup !== !body.players, { path: ['lineup'], error: 'Give either lineup or players' }),
    data: ownEntry,
  },
  'GET /entries': {
    summary: "The entries that the caller registered or plays in, and their teams' running ones, newest first",
    query: z.object({
      tournamentId: id('tournament').optional(),
      only: oneOf('only', ['unfinished']).optional().describe('Those in tournaments that are not over'),
      ...paging,
    }),
    data: z.object({ entries: z.array(ownEntry), nextCursor }),
  },
} satisfies Calls

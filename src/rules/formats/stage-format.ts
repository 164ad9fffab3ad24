import type { DrawMethod } from '../draw.ts'
import type { Duel, DuelPlace, Round, RoundPlan, Seats } from '../duels/duel.ts'
import type { DuelSettings } from '../duels/settings.ts'
import type { Words } from '../messages.ts'
import type { StagePlan } from '../plan.ts'
import type { Tally } from '../ranking.ts'
import type { Scoring } from '../scoring.ts'
import type { Contender, Finish, StandingsRow, TableRules } from '../standings.ts'

export interface Shape {
  groups: number
  /** Null unless a group has more teams than a lobby holds. */
  pools: number | null
}

/** Who of a group meets in one match: some of its pools, or with null all of it. */
export type Pairing = number[] | null

export interface GroupSlot {
  entryId: string
  slot: number
  pool: number | null
}

export interface Participant {
  entryId: string
  /** Where the team sits in this match's lobby. */
  slot: number
}

export interface Ranking {
  rows: StandingsRow[]
  /** Set where a match has decided the stage before its last, with the index of that match. */
  decidedBy?: { entryId: string; index: number }
}

export interface Entrant {
  entryId: string
  /** Of a qualifier: the group that it comes from, that stage's position, and its rank there. */
  groupId?: string
  from?: number
  rank?: number
}

/** What a group has played: lobbies' results in the order of play, or else duels. */
type Played = [
  contenders: readonly Contender[],
  results: readonly (readonly Finish[])[],
  rules: TableRules,
  duels?: readonly Duel[],
]

/** How a stage is played. Entries, rooms, results, disputes and money are the same for every format. */
export interface StageFormat {
  // What shape the stage has

  shape(stage: StagePlan, teams: number, lobbySize: number): Shape
  /** Why this many teams cannot be drawn, if they cannot. */
  findSizeFault(stage: StagePlan, teams: number): Words | undefined
  /** Puts entrants, which come best first, into `count` groups, each in the order of its slots. */
  deal<T extends Entrant>(
    entrants: readonly T[],
    count: number,
    method: Exclude<DrawMethod, 'manual'>,
    seed: string,
  ): T[][]

  // How the teams rank

  tieBreaks(scoring: Scoring): TableRules['tieBreaks']
  rank(...played: Played): Ranking
  /** What `rank` goes by, for each entry. It needs only a team's own group, so one table can be made of many groups. */
  tally(...played: Played): Map<string, Tally>
}

/** Who plays whom next, where the staff schedule matches for lobbies. */
export interface LobbyFormat extends StageFormat {
  /** Every pairing that a match may have. */
  pairings(stage: StagePlan, lobbySize: number): Pairing[]
  /** For one more match of a group, after those that it has. */
  nextPairing(stage: StagePlan, lobbySize: number, earlier: readonly Pairing[]): Pairing
  /** For all of a group's matches at once. `matches` is a multiple of the number of pairings. */
  schedule(stage: StagePlan, lobbySize: number, matches: number): Pairing[]
  /** Who that is, of a group's slots in their order. */
  participants(slots: readonly GroupSlot[], pairing: Pairing, firstSlot: number): Participant[]
}

/** A head-to-head stage that has been drawn. */
export type DuelStage = StagePlan & DuelSettings & { roundPlans: readonly RoundPlan[] }

/** Who plays whom next, where that follows from the results of duels. `duels` are those of one group. */
export interface DuelFormat extends StageFormat {
  /** Whether a team without an opponent wins. If not, the duel is skipped. */
  hasByes: boolean
  /** The duels to add now, or to put in place of those at the same places. With none so far, that is the draw. */
  nextDuels(stage: DuelStage, duels: readonly Duel[], seats: Seats): Duel[]
  /** Who a duel is between. A side stays as it is if it comes from a duel that is not among `earlier`. */
  seedsOf(stage: DuelStage, duel: Duel, earlier: ReadonlyMap<string, Duel>, seats: Seats): Duel['seeds']
  /** The duels that a result can change, its own among them. */
  reach(stage: DuelStage, place: DuelPlace): DuelPlace[] | 'group'
  /** The rounds that `nextDuels` has yet to give, each once all before it are decided. */
  roundsAhead(stage: DuelStage, lastRound: number): Round[]
  /** Whether a walkover or a bye may still change, so far as no other duel would be undone. */
  mayReopen(duel: Duel, duels: readonly Duel[]): boolean
  /** The highest seed that a late team may get, where the group's highest so far is `taken`. */
  lastSeed(stage: DuelStage, taken: number): number
}

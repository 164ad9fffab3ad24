import type { StagePlan } from '../plan.ts'
import type { Tally } from '../ranking.ts'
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

/** How a stage is played. Entries, rooms, results, disputes and money are the same for every format. */
export interface StageFormat {
  // What shape the stage has

  shape(stage: StagePlan, teams: number, lobbySize: number): Shape

  // Who plays whom next, once the stage is drawn

  /** Every pairing that a match may have. */
  pairings(stage: StagePlan, lobbySize: number): Pairing[]
  /** For one more match of a group, after those that it has. */
  nextPairing(stage: StagePlan, lobbySize: number, earlier: readonly Pairing[]): Pairing
  /** For all of a group's matches at once. `matches` is a multiple of the number of pairings. */
  schedule(stage: StagePlan, lobbySize: number, matches: number): Pairing[]
  /** Who that is, of a group's slots in their order. */
  participants(slots: readonly GroupSlot[], pairing: Pairing, firstSlot: number): Participant[]

  // How the teams rank

  /** `results` come in the order of play. */
  rank(contenders: readonly Contender[], results: readonly (readonly Finish[])[], rules: TableRules): Ranking
  /** What `rank` goes by, for each entry. It needs only a team's own group, so one table can be made of many groups. */
  tally(
    contenders: readonly Contender[],
    results: readonly (readonly Finish[])[],
    rules: TableRules,
  ): Map<string, Tally>
}

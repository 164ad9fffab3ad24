export const MOST_GAMES = 9
export const MOST_MAPS = 15
export const MOST_SWISS_ROUNDS = 20
/** A group of 64 that meets twice has 4,032 duels. */
export const LARGEST_ROUND_ROBIN = 64
/** Pairing a round holds up the process, for a time that grows with the square of the teams. */
export const LARGEST_SWISS = 4096

/** What a stage says about its duels. A battle royale has these too, and ignores them. */
export interface DuelSettings {
  bestOf: number
  /** In an elimination: the best-of of the final, of the round before it, and so on. */
  closingBestOf: number[]
  /** Of Swiss. Null is as many as leave one team unbeaten. */
  rounds: number | null
  /** The most teams in a group of a round robin. Null is one group. */
  groupSize: number | null
  /** How often two teams of a round robin meet. */
  legs: number
  draws: boolean
  thirdPlace: boolean
  grandFinalReset: boolean
  /** Empty for no veto. */
  mapPool: string[]
  /** A side that is not ready this long after the start is late. */
  readyMinutes: number
  vetoSeconds: number
  /** A report that is not answered in this time stands. */
  reportMinutes: number
}

export const USUAL_DUEL_SETTINGS: DuelSettings = {
  bestOf: 1,
  closingBestOf: [],
  rounds: null,
  groupSize: null,
  legs: 1,
  draws: false,
  thirdPlace: false,
  grandFinalReset: true,
  mapPool: [],
  readyMinutes: 10,
  vetoSeconds: 45,
  reportMinutes: 10,
}

export function swissRounds(rounds: number | null | undefined, teams: number): number {
  return rounds ?? Math.max(1, Math.ceil(Math.log2(teams)))
}

/** The places in the first round of an elimination, of which those without a team are byes. */
export function bracketSize(teams: number): number {
  return 2 ** Math.max(1, Math.ceil(Math.log2(teams)))
}

import blossom from 'edmonds-blossom-fixed'

export interface SwissTeam {
  seed: number
  wins: number
  byes: number
  /** The seeds of the teams that it has met. */
  met: ReadonlySet<number>
}

export interface SwissRound {
  /** The better placed first, in each pair and among the pairs. */
  pairs: [number, number][]
  bye?: number
}

// What a pair costs. Each outweighs all of the next kind that a round can have.
const REMATCH = 1e12
const WINS_APART = 1e6
const NO_COST = 2 * REMATCH

/** Each team is first offered only this many opponents around its usual one, and around its own place. */
const FIRST_REACH = 3
const WIDENING = 4
/** Up to this many teams, all pairs are weighed at once. */
const FEW_TEAMS = 32

/**
 * The index of the opponent that each team would get if nobody had met: the top half of those with the same wins plays
 * the bottom half, and an odd one plays the best of those below.
 */
function usualOpponents(table: readonly SwissTeam[]): number[] {
  const usual: number[] = []
  while (usual.length < table.length) {
    const start = usual.length
    let end = start
    while (table[end]?.wins === table[start]?.wins) end++
    const half = Math.floor((end - start) / 2)
    for (let index = start; index < start + half; index++) usual.push(index + half)
    for (let index = start; index < start + half; index++) usual.push(index)
    if (usual.length < end) usual.push(end, end - 1)
  }
  return usual
}

/** By index into the table. The index after the last is the bye. */
function weighPairs(table: readonly SwissTeam[], reach: number): [number, number, number][] {
  const usual = usualOpponents(table)
  const edges: [number, number, number][] = []
  for (const [index, team] of table.entries()) {
    const usualIndex = usual[index] ?? index
    const offered = new Set<number>()
    for (let step = -reach; step <= reach; step++) offered.add(index + step).add(usualIndex + step)
    for (const otherIndex of offered) {
      const other = table[otherIndex]
      if (!other || otherIndex <= index) continue
      const rematch = team.met.has(other.seed) ? REMATCH : 0
      const cost = rematch + WINS_APART * (team.wins - other.wins) ** 2 + Math.abs(otherIndex - usualIndex)
      edges.push([index, otherIndex, NO_COST - cost])
    }
  }
  if (table.length % 2 === 0) return edges

  const fewestByes = Math.min(...table.map(({ byes }) => byes))
  const fewestWins = table.at(-1)?.wins ?? 0
  const mayRest = [...table.entries()].filter(([, { byes }]) => byes === fewestByes)
  for (const [index, { wins }] of mayRest.slice(-reach)) {
    const cost = WINS_APART * (wins - fewestWins) ** 2 + (table.length * (table.length - 1 - index)) / FEW_TEAMS
    edges.push([index, table.length, NO_COST - Math.round(cost)])
  }
  return edges
}

/**
 * Pairs a round by weighted matching. Nobody has a second bye while another has had none, nobody meets again if some
 * pairing avoids it, and teams meet those with the nearest number of wins. The same teams always give the same round.
 */
export function pairSwissRound(teams: readonly SwissTeam[]): SwissRound {
  const table = teams.toSorted((a, b) => b.wins - a.wins || a.seed - b.seed)
  let reach = table.length <= FEW_TEAMS ? table.length : FIRST_REACH
  while (true) {
    const partners = blossom(weighPairs(table, reach), true)
    const round: SwissRound = { pairs: [] }
    let isFlawless = true
    for (const [index, team] of table.entries()) {
      const partner = partners[index] ?? -1
      const other = table[partner]
      if (partner === table.length) round.bye = team.seed
      if (other && partner > index) round.pairs.push([team.seed, other.seed])
      if (partner < 0 || (other && team.met.has(other.seed))) isFlawless = false
    }
    if (isFlawless || reach >= table.length) return round
    reach *= WIDENING
  }
}

import { drawAtRandom, drawSnake } from '../draw.ts'
import type { StagePlan } from '../plan.ts'
import { combinations, poolPlays, rotation } from '../rotation.ts'
import { computeStandings, rushWin, tallyUp } from '../standings.ts'
import { SHAPES } from './shapes.ts'
import type { LobbyFormat, Pairing } from './stage-format.ts'

/** Nothing where the stage has no pools, or all its teams fit one lobby. */
function rotationOf({ pools, poolsPerMatch, drawnTeams }: StagePlan, lobbySize: number) {
  if (!pools || !poolsPerMatch || (drawnTeams ?? 0) <= lobbySize) return undefined
  return { pools, poolsPerMatch }
}

function pairings(stage: StagePlan, lobbySize: number): Pairing[] {
  const rotating = rotationOf(stage, lobbySize)
  return rotating ? combinations(rotating.pools, rotating.poolsPerMatch) : [null]
}

/** Battle royale: a lobby of teams plays several matches, and places and kills add up to a points table. */
export const points: LobbyFormat = {
  shape: SHAPES.points,

  findSizeFault: () => undefined,

  deal(entrants, count, method, seed) {
    return method === 'snake' ? drawSnake(entrants, count) : drawAtRandom(entrants, count, seed)
  },

  pairings,

  /** The pools that have met least. */
  nextPairing(stage, lobbySize, earlier) {
    const timesMet = (pairing: Pairing) => earlier.filter((other) => other?.join() === pairing?.join()).length
    const [leastMet = null] = pairings(stage, lobbySize).sort((a, b) => timesMet(a) - timesMet(b))
    return leastMet
  },

  schedule(stage, lobbySize, matches) {
    const rotating = rotationOf(stage, lobbySize)
    if (!rotating) return Array.from({ length: matches }, () => null)
    return rotation(rotating.pools, rotating.poolsPerMatch, matches)
  },

  /** Pools are numbered again from the lobby's first slot, so that they fit the lobby. */
  participants(slots, pairing, firstSlot) {
    if (!pairing) return slots.map(({ entryId, slot }) => ({ entryId, slot }))
    const playing = slots.filter(({ pool }) => poolPlays(pool, pairing))
    return playing.map(({ entryId }, index) => ({ entryId, slot: firstSlot + index }))
  },

  tieBreaks: (scoring) => scoring.tieBreaks,

  tally: tallyUp,

  rank(contenders, results, rules) {
    return { rows: computeStandings(contenders, results, rules), decidedBy: rushWin(contenders, results, rules) }
  },
}

import {
  type Duel,
  isDecided,
  lastRoundOf,
  NOBODY,
  newDuel,
  otherSide,
  type Round,
  type Seats,
  SIDES,
  winnerOf,
} from '../duels/duel.ts'
import { TIE_BREAKS_OF } from '../duels/record.ts'
import { bestOfRound } from '../duels/rounds.ts'
import { LARGEST_SWISS, swissRounds } from '../duels/settings.ts'
import { pairSwissRound } from '../duels/swiss-pairing.ts'
import { meetingsIn, tallyDuels } from '../duels/tally.ts'
import { msg } from '../messages.ts'
import { shownStageName } from '../shown-names.ts'
import type { Contender } from '../standings.ts'
import { duelFormat } from './duel-format.ts'
import { SHAPES } from './shapes.ts'
import type { DuelStage } from './stage-format.ts'

function roundsAhead({ rounds, drawnTeams }: DuelStage, lastRound: number): Round[] {
  const count = Math.max(0, swissRounds(rounds, drawnTeams ?? 2) - lastRound)
  return Array.from({ length: count }, (_, index) => ({ bracket: 'main', round: lastRound + index + 1 }))
}

/** By entry, since a team that replaces another starts without its wins. */
function teamsToPair(duels: readonly Duel[], seats: Seats) {
  const playing = [...seats].filter(([, { state }]) => state === 'playing')
  const teams = new Map(
    playing.map(([seed, { entryId }]) => [entryId, { seed, wins: 0, byes: 0, duels: 0, met: new Set<number>() }]),
  )
  for (const duel of duels) {
    for (const side of SIDES) {
      const team = teams.get(duel.entryIds[side])
      const opponent = teams.get(duel.entryIds[otherSide(side)])
      if (!team) continue
      team.duels += 1
      if (winnerOf(duel) === side) team.wins += 1
      if (duel.status === 'bye') team.byes += 1
      if (opponent) team.met.add(opponent.seed)
    }
  }
  return [...teams.values()]
}

function pairRound(stage: DuelStage, round: Round, duels: readonly Duel[], seats: Seats): Duel[] {
  const teams = teamsToPair(duels, seats)
  if (teams.length < 2) return []
  const { pairs, bye } = pairSwissRound(teams)
  if (bye) pairs.push([bye, NOBODY])
  const bestOf = bestOfRound(stage, round)
  return pairs.map((pair, index) => newDuel({ ...round, position: index + 1 }, bestOf, pair))
}

/** A late team plays whoever has the bye, or another late team. Otherwise it starts with the next round. */
function pairLateTeams(stage: DuelStage, inPlay: readonly Duel[], duels: readonly Duel[], seats: Seats): Duel[] {
  const pairedSeeds = new Set(inPlay.flatMap(({ seeds }) => seeds))
  const late = teamsToPair(duels, seats).filter((team) => team.duels === 0 && !pairedSeeds.has(team.seed))
  const [first, second] = late
  if (!first) return []
  const bye = inPlay.find(({ status, seeds }) => status === 'bye' && seeds[1] === NOBODY)
  const resting = bye && seats.get(bye.seeds[0] ?? NOBODY)
  if (bye && resting?.state === 'playing') return [newDuel(bye, bye.bestOf, [bye.seeds[0], first.seed])]
  if (!second) return []
  const place = { bracket: 'main', round: lastRoundOf(inPlay), position: inPlay.length + 1 } as const
  return [newDuel(place, bestOfRound(stage, place), [first.seed, second.seed])]
}

/** A bye is a win against nobody. It counts once its round is over, or it would put its team ahead of those yet to play. */
function tally(contenders: readonly Contender[], duels: readonly Duel[]) {
  const roundsInPlay = new Set(duels.filter((duel) => !isDecided(duel)).map(({ round }) => round))
  const decided = duels.filter(({ result, status, round }) => result || (status === 'bye' && !roundsInPlay.has(round)))
  const tallies = tallyDuels(contenders, decided)
  for (const { own, opponent } of meetingsIn(tallies, decided)) own.record.buchholz += opponent.wins
  return tallies
}

/** Everybody plays every round, against a team with as many wins. A round that is paired stays paired. */
export const swiss = duelFormat({
  shape: SHAPES.swiss,
  hasByes: true,
  tieBreaks: TIE_BREAKS_OF.swiss,
  tally,

  /** The first round pairs the top half with the bottom half. */
  closeness: (teams) => (first, second) => (Math.abs(first - second) === Math.floor(teams / 2) ? 1 : 0),

  findTooMany({ name }, teams) {
    if (teams <= LARGEST_SWISS) return undefined
    return msg('Swiss takes at most {most, number} teams. Give {stage} another format', {
      most: LARGEST_SWISS,
      stage: shownStageName(name),
    })
  },

  nextDuels(stage, duels, seats) {
    const lastRound = lastRoundOf(duels)
    const [next] = roundsAhead(stage, lastRound)
    if (duels.every(isDecided)) return next ? pairRound(stage, next, duels, seats) : []
    const inPlay = duels.filter(({ round }) => round === lastRound)
    return inPlay.every(isDecided) ? [] : pairLateTeams(stage, inPlay, duels, seats)
  },

  seedsOf: (_stage, { seeds }) => seeds,
  reach: (_stage, place) => [place],
  roundsAhead,
  mayReopen: ({ round }, duels) => round === lastRoundOf(duels),
  lastSeed: (_stage, taken) => Math.min(taken + 1, LARGEST_SWISS),
})

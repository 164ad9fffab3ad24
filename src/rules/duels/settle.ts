import type { DuelFormat, DuelStage } from '../formats/stage-format.ts'
import {
  type Duel,
  type DuelResult,
  forBoth,
  hasBegun,
  inPlayOrder,
  isDecided,
  isOpen,
  keyOfDuel,
  lastRoundOf,
  NOBODY,
  type Seat,
  type Seats,
  SIDES,
  wasPlayed,
} from './duel.ts'

// A group's duels are a function of its seats and of the results that were posted. Each change is followed by working
// that function out again, so a correction, a withdrawal and a late team all flow down a bracket in the same way.

/** What a group's duels are worked out from. */
export interface Field {
  format: DuelFormat
  stage: DuelStage
  seats: Seats
}

export const hasSameSeeds = (a: Duel, b: Duel) => a.seeds[0] === b.seeds[0] && a.seeds[1] === b.seeds[1]
export const hasSameEntries = (a: Pick<Duel, 'entryIds'>, b: Pick<Duel, 'entryIds'>) =>
  a.entryIds[0] === b.entryIds[0] && a.entryIds[1] === b.entryIds[1]

const isGone = (seat?: Seat) => seat?.state === 'left' || seat?.state === 'disqualified'
const idsThatPlayed = (duels: readonly Duel[]) => new Set(duels.filter(wasPlayed).flatMap(({ entryIds }) => entryIds))

/** A duel between these seeds that has no result yet. */
function between(duel: Duel, seeds: Duel['seeds'], { format, seats }: Field): Duel {
  const seated = forBoth((side) => seats.get(seeds[side] ?? NOBODY))
  const entryIds = forBoth((side) => seated[side]?.entryId ?? null)
  const fresh = { ...duel, seeds, entryIds, result: null, beganAt: null }
  const empty = SIDES.filter((side) => seeds[side] !== null && !seated[side]).length
  const known = SIDES.filter((side) => entryIds[side]).length

  if (empty === 2 || (empty === 1 && !format.hasByes)) return { ...fresh, status: 'skipped' }
  if (empty + known < 2) return { ...fresh, status: 'waiting' }
  if (empty === 1) return { ...fresh, status: 'bye' }
  const forfeits = forBoth((side) => isGone(seated[side]))
  if (forfeits.includes(true)) return { ...fresh, status: 'done', result: { games: [], forfeits, walkover: true } }
  const goesOn = isOpen(duel) && hasSameSeeds(duel, fresh) && hasSameEntries(duel, fresh)
  return goesOn ? duel : { ...fresh, status: 'ready' }
}

/** Gives each duel the sides that the earlier ones send to it. A result stays for as long as its seeds do. */
export function settle(field: Field, duels: readonly Duel[]): Duel[] {
  const playedIds = idsThatPlayed(duels)
  const settled = new Map<string, Duel>()
  /** Then it stays with its team, when another takes that team's seat. */
  const isByeOver = (bye: Duel) => bye.entryIds.some((id) => playedIds.has(id)) || !field.format.mayReopen(bye, duels)
  for (const duel of inPlayOrder(duels)) {
    const seeds = field.format.seedsOf(field.stage, duel, settled, field.seats)
    const next = between(duel, seeds, field)
    const isStillBye = duel.status === 'bye' && next.status === 'bye'
    const stays = hasSameSeeds(duel, next) && (duel.result !== null || (isStillBye && isByeOver(duel)))
    settled.set(keyOfDuel(duel), stays ? duel : next)
  }
  return [...settled.values()]
}

/** The duels that had begun, and are between other seeds now. */
export function undoneBetween<T extends Duel>(before: readonly T[], after: readonly Duel[]): T[] {
  const now = new Map(after.map((duel) => [keyOfDuel(duel), duel]))
  return before.filter((duel) => {
    const changed = now.get(keyOfDuel(duel))
    return changed && hasBegun(duel) && !hasSameSeeds(duel, changed)
  })
}

/** With null the duel is to be played again. */
export function withResult(field: Field, duels: readonly Duel[], target: Duel, result: DuelResult | null): Duel[] {
  const key = keyOfDuel(target)
  const changed: Duel = { ...target, result, status: result ? 'done' : 'waiting' }
  const withChange = duels.map((duel) => (keyOfDuel(duel) === key ? changed : duel))
  return settle(field, withChange)
}

/** A walkover whose absent side is back, or one of whose teams has given up its seat without ever playing. */
function isOutdatedWalkover({ result, seeds, entryIds }: Duel, seats: Seats, playedIds: Set<string | null>): boolean {
  if (!result?.walkover) return false
  return SIDES.some((side) => {
    const seat = seats.get(seeds[side] ?? NOBODY)
    if (result.forfeits[side] && !isGone(seat)) return true
    return seat?.entryId !== entryIds[side] && !playedIds.has(entryIds[side])
  })
}

function reopenWalkovers(field: Field, duels: Duel[]): Duel[] {
  const playedIds = idsThatPlayed(duels)
  let current = duels
  for (const index of duels.keys()) {
    const duel = current[index]
    if (!duel || !isOutdatedWalkover(duel, field.seats, playedIds)) continue
    if (!field.format.mayReopen(duel, current)) continue
    const reopened = withResult(field, current, duel, null)
    if (undoneBetween(current, reopened).length === 0) current = reopened
  }
  return current
}

/** All the duels of a group as its seats and results now stand, with those that are due to be added. */
export function playOn(field: Field, duels: readonly Duel[]): Duel[] {
  const settled = reopenWalkovers(field, settle(field, duels))
  const added = field.format.nextDuels(field.stage, settled, field.seats)
  if (added.length === 0) return settled
  const byPlace = new Map([...settled, ...added].map((duel) => [keyOfDuel(duel), duel]))
  return settle(field, [...byPlace.values()])
}

export function hasMoreToPlay({ format, stage }: Omit<Field, 'seats'>, duels: readonly Duel[], seed: number): boolean {
  if (format.roundsAhead(stage, lastRoundOf(duels)).length > 0) return true
  return duels.some((duel) => !isDecided(duel) && duel.seeds.includes(seed))
}

/**
 * The lowest seed with which a late team would have a duel to play, and undo none. One that has played gets its
 * `earlierSeed` if that is free, even with nothing left to play.
 */
export function findFreeSeed(field: Field, duels: readonly Duel[], earlierSeed?: number): number | undefined {
  const { format, stage, seats } = field
  const newcomer: Seat = { entryId: 'newcomer', state: 'playing' }
  const isFree = (seed: number) => !seats.has(seed) || seats.get(seed)?.state === 'left'
  if (earlierSeed && seats.get(earlierSeed)?.state === 'left') return earlierSeed
  const highest = [...seats.keys()].reduce((most, seed) => Math.max(most, seed), 0)
  const seeds = Array.from({ length: format.lastSeed(stage, highest) }, (_, index) => index + 1)
  return seeds.filter(isFree).find((seed) => {
    const after = playOn({ ...field, seats: new Map(seats).set(seed, newcomer) }, duels)
    return hasMoreToPlay(field, after, seed) && undoneBetween(duels, after).length === 0
  })
}

/** The open duels of which neither side has an earlier one to play first. */
export function inTurn(duels: readonly Duel[]): Duel[] {
  const busy = new Set<number | null>()
  const due: Duel[] = []
  for (const duel of inPlayOrder(duels.filter(isOpen))) {
    if (!duel.seeds.some((seed) => busy.has(seed))) due.push(duel)
    for (const seed of duel.seeds) busy.add(seed)
  }
  return due
}

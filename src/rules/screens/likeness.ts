import { distance } from 'fastest-levenshtein'
import { foldName } from '../names.ts'
import { bestOf } from './geometry.ts'

/** The characters that the text reader mistakes for each other, under one of them. */
const MISREAD: Record<string, string> = { 0: 'o', d: 'o', q: 'o', 1: 'i', l: 'i', 5: 's', 8: 'b', 2: 'z', 6: 'g' }
/** Names less alike than this have only chance letters in common. */
const SAME_PLAYER = 0.6
/** Two readings of one print are closer than a reading and a name that someone typed. */
const SAME_PRINT = 0.75
const SHORTEST_TAG = 2
const SHORTEST_LEGIBLE = 3

/** The reader knows Latin and Chinese script alone, and takes ornaments for the latter. So Latin is what is compared. */
export function shapeOf(name: string): string {
  const latin = foldName(name).replace(/[^a-z0-9]/g, '')
  return latin.replace(/./g, (character) => MISREAD[character] ?? character)
}

export const isLegible = (name: string) => shapeOf(name).length >= SHORTEST_LEGIBLE

/** Of two shapes, from 0 to 1. A clan's tag that only one of the two has costs little. */
export function likeness(a: string, b: string): number {
  const short = a.length <= b.length ? a : b
  const long = a.length <= b.length ? b : a
  if (!short) return 0
  const whole = 1 - distance(short, long) / long.length
  if (short.length <= SHORTEST_LEGIBLE) return whole
  const slipsAtStart = distance(short, long.slice(0, short.length))
  const slipsAtEnd = distance(short, long.slice(-short.length))
  return Math.max(whole, 0.85 - Math.min(slipsAtStart, slipsAtEnd) / short.length)
}

/** How alike each shape that was read is to each known one, or 0 where they are not the same player's. */
export function scoreNames(read: readonly string[], known: readonly string[]): number[][] {
  const recognised = (score: number) => (score >= SAME_PLAYER ? score : 0)
  return read.map((shape) => known.map((own) => recognised(likeness(shape, own))))
}

/** The start that most of the names share, or none. */
export function clanTagOf(names: readonly string[]): string {
  const starts = names.flatMap((name) => [...name].map((_, index, letters) => letters.slice(0, index).join('')))
  const wearers = (start: string) => names.filter((name) => name.startsWith(start)).length
  const shared = starts.filter((start) => start.length >= SHORTEST_TAG && wearers(start) > 1)
  return bestOf(shared, (start) => wearers(start) * 100 + start.length) ?? ''
}

type Named = readonly { name: string }[]

const legibleShapes = (players: Named) => players.flatMap(({ name }) => (isLegible(name) ? shapeOf(name) : []))

/** The share of the smaller card's legible names that the other has too. Cards without such names could be any team. */
export function shareOfSamePlayers(a: Named, b: Named): number {
  const [fewer = [], more = []] = [legibleShapes(a), legibleShapes(b)].sort((x, y) => x.length - y.length)
  if (fewer.length === 0) return 0.5
  const shared = fewer.filter((shape) => more.some((other) => likeness(shape, other) >= SAME_PRINT))
  return shared.length / fewer.length
}

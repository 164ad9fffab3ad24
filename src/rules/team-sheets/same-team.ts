import { foldName, plainName } from '../names.ts'
import type { SheetPlayer } from './row-players.ts'

export interface KnownBy {
  players: SheetPlayer[]
  phone?: string | null
  email?: string | null
}

export function sharesContact(a: KnownBy, b: KnownBy): boolean {
  return Boolean((a.phone && a.phone === b.phone) || (a.email && a.email === b.email))
}

export function countSharedUids(a: KnownBy, b: KnownBy): number {
  return a.players.filter(({ gameUid }) => b.players.some((other) => other.gameUid === gameUid)).length
}

function countSharedNames(a: KnownBy, b: KnownBy): number {
  const names = new Set(b.players.map(({ inGameName }) => foldName(inGameName)))
  return a.players.filter(({ inGameName }) => names.has(foldName(inGameName))).length
}

/** Of two that have one name: whether they are one team. Nothing where there is nothing to compare. */
export function isSameTeam(a: KnownBy, b: KnownBy): boolean | undefined {
  // The players decide, since one manager or college enters several teams.
  if (a.players.length > 0 && b.players.length > 0) {
    // One shared name proves nothing: for a solo player it is the entry's name itself.
    const namesNeeded = sharesContact(a, b) ? 1 : 2
    return countSharedUids(a, b) > 0 || countSharedNames(a, b) >= namesNeeded
  }
  if (a.phone && b.phone) return a.phone === b.phone
  return a.email && b.email ? a.email === b.email : undefined
}

/** Of two whose names differ at most in decoration, which may be all that tells a club's two teams apart. */
export function isSameAnswerer(a: KnownBy & { name: string }, b: KnownBy & { name: string }): boolean {
  if (!isSameTeam(a, b)) return false
  if (plainName(a.name) === plainName(b.name)) return true
  const shared = Math.max(countSharedUids(a, b), countSharedNames(a, b))
  return shared * 2 > Math.max(a.players.length, b.players.length)
}

import { foldName } from '../names.ts'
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

/** Of two that have one name: whether they are one team. Nothing where there is nothing to compare. */
export function isSameTeam(a: KnownBy, b: KnownBy): boolean | undefined {
  if (sharesContact(a, b) || countSharedUids(a, b) > 0) return true
  const names = new Set(b.players.map(({ inGameName }) => foldName(inGameName)))
  // One shared name proves nothing: for a solo player it is the entry's name itself.
  if (a.players.filter(({ inGameName }) => names.has(foldName(inGameName))).length > 1) return true
  const canCompare = (a.players.length > 0 && b.players.length > 0) || (a.phone && b.phone) || (a.email && b.email)
  return canCompare ? false : undefined
}

import { ID_KINDS, type IdKind, readPlayerId } from '../player-ids.ts'
import { isMarkedByHash } from '../written-ids.ts'
import { isDamagedNumber, isFormulaError, isLongNumber, itemsInCell, readUid, uidsInCell } from './cell-values.ts'

// The cells that hold players' ids, for each kind of id.

/** Line breaks are spaces by now, and a Riot name may have spaces too. So a list is parted after each tag. */
const AFTER_TAG = /(?<=#[\p{L}\p{M}\p{N}]{3,12})[ /|]+/u
/** A Riot name could hold these, but more likely another name stands before it. */
const PARTS_TWO_NAMES = /[:|(]| [-–—] /

export function readIdCell(cell: string, kind: IdKind): { uid: string } | { fault: 'damaged' | 'invalid' } {
  if (kind === ID_KINDS.uid) return readUid(cell)
  if (isDamagedNumber(cell)) return { fault: 'damaged' }
  const isDoubtful = isFormulaError(cell) || (kind === ID_KINDS.riotId && PARTS_TWO_NAMES.test(cell))
  const uid = isDoubtful ? undefined : readPlayerId(kind, cell)
  return uid ? { uid } : { fault: 'invalid' }
}

/** None, unless the cell holds ids and nothing else. */
export function idsInCell(cell: string, kind: IdKind): string[] {
  if (kind === ID_KINDS.uid) return uidsInCell(cell)
  const items = itemsInCell(cell).flatMap((item) => item.split(AFTER_TAG))
  return items.every((item) => 'uid' in readIdCell(item, kind)) ? items : []
}

/** Whether its looks alone say that it holds ids. Free text has no looks, so there only a long number does. */
export function looksLikeIds(cell: string, kind: IdKind): boolean {
  if (isMarkedByHash(kind)) return cell.includes('#') && idsInCell(cell, kind).length > 0
  return isLongNumber(cell) || uidsInCell(cell).length > 1
}

const OTHER_TAG = /(?:clan|team|squad|discord|gamer)(?:['’]s)?[ _-]*tag/i

/** A heading with the game's own word for an id put as UID, which is the word that headings are read by. */
export function headingWithUid(heading: string, kind: IdKind): string {
  if (kind === ID_KINDS.riotId) return heading.replace(/(?:riot|valorant)[ _]?(?:id|name ?# ?tag)(s?)/gi, ' UID$1 ')
  if (kind !== ID_KINDS.playerTag || OTHER_TAG.test(heading)) return heading
  return heading.replace(/(?<!\p{L})(?:tag|(?:coc|clash) id)(s?)(?!\p{L})/giu, ' UID$1 ')
}

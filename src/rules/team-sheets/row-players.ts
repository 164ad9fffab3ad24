import { isNobody } from '../player-text.ts'
import { readSquadMessage } from '../squad-message.ts'
import { itemsInCell, nameFault, readPlayerCell, readUid, uidsInCell } from './cell-values.ts'
import { type ColumnKind, PLAYER_PLACES } from './column-kinds.ts'

export interface SheetPlayer {
  inGameName: string
  gameUid: string
}

const LONGEST_NAME = 40
const NUMBER = /(?<![\p{L}\p{N}_])\p{Nd}{7,}(?![\p{L}\p{N}_])\)?/gu

/** The players of a row, in the order of their places. `cellOf` gives nothing where there is no such column. */
export function playersOfRow(cellOf: (kind: ColumnKind) => string | undefined) {
  const players: SheetPlayer[] = []
  const faults: string[] = []
  for (const place of PLAYER_PLACES) {
    const name = cellOf(`name${place}`)
    const uid = cellOf(`uid${place}`) ?? ''
    const both = cellOf(`player${place}`) ?? ''
    const written = isNobody(both) ? [] : playersInCell(both)
    const uids = uidsInCell(uid)
    if (uids.length > 1) {
      const names = name === undefined ? uids : namesInCell(name, uids.length)
      if (names) written.push(...uids.map((gameUid, index) => ({ inGameName: names[index] ?? '', gameUid })))
      else
        faults.push(`One cell has ${uids.length} UIDs, and "${name}" is not ${uids.length} names with commas between`)
    } else if (!isNobody(name ?? '') || !isNobody(uid)) {
      // With no column of names, a player goes by their UID.
      written.push({ inGameName: name ?? uid, gameUid: uid })
    }
    for (const { inGameName, gameUid } of written) {
      const read = readUid(gameUid)
      const fault = playerFault(inGameName, gameUid, 'fault' in read ? read.fault : undefined)
      if (fault) faults.push(fault)
      else if ('uid' in read) players.push({ inGameName, gameUid: read.uid })
    }
  }
  return { players, faults }
}

/** Line breaks are spaces by now, so spaces part the names where nothing else does. */
function namesInCell(cell: string, count: number): string[] | undefined {
  const items = itemsInCell(cell)
  const names = items.length > 1 ? items : cell.split(' ')
  return names.length === count ? names : undefined
}

function playerFault(name: string, uid: string, uidFault?: 'damaged' | 'invalid'): string | undefined {
  if (!name) return `The UID ${uid} has no in-game name`
  if (isNobody(uid)) return `${name} has no UID`
  if (uidFault === 'damaged') {
    return `The spreadsheet has rounded the UID of ${name} to ${uid}. Format the column as plain text, and type it again`
  }
  if (uidFault) return `The UID of ${name} is "${uid}", and must be 5 to 20 digits`
  return nameFault(name, LONGEST_NAME)
}

/** A cell can hold a whole squad, whose line breaks are gone by now. What cannot be split comes back without a UID. */
function playersInCell(cell: string): SheetPlayer[] {
  const count = cell.match(NUMBER)?.length ?? 0
  if (count <= 1) return [readPlayerCell(cell)]
  const lines = cell.replace(NUMBER, /^\p{Nd}{7}/u.test(cell) ? '\n$&' : '$&\n').replace(/^[,;|/ ]+|[,;|/ ]+$/gm, '')
  const { name, players, unread } = readSquadMessage(lines)
  return players.length === count && unread.length === 0 && !name ? players : [{ inGameName: cell, gameUid: '' }]
}

import { isNobody } from '../player-text.ts'
import { readSquadMessage } from '../squad-message.ts'
import { nameFault, readPlayerCell, readUid } from './cell-values.ts'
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
    // With no column of names, a player goes by their UID.
    if (!isNobody(name ?? '') || !isNobody(uid)) written.push({ inGameName: name ?? uid, gameUid: uid })
    for (const { inGameName, gameUid } of written) {
      const read = readUid(gameUid)
      const fault = playerFault(inGameName, gameUid, 'fault' in read ? read.fault : undefined)
      if (fault) faults.push(fault)
      else if ('uid' in read) players.push({ inGameName, gameUid: read.uid })
    }
  }
  return { players, faults }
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

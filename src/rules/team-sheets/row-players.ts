import { ID_KINDS, type IdKind } from '../player-ids.ts'
import { isNobody } from '../player-text.ts'
import { readSquadMessage } from '../squad-message.ts'
import { isMarkedByHash, nameInId } from '../written-ids.ts'
import { itemsInCell, nameFault, readPlayerCell } from './cell-values.ts'
import { type ColumnKind, PLAYER_PLACES } from './column-kinds.ts'
import { idsInCell, readIdCell } from './id-cells.ts'

export interface SheetPlayer {
  inGameName: string
  gameUid: string
}

const LONGEST_NAME = 40
const NUMBER = /(?<![\p{L}\p{N}_])\p{Nd}{7,}(?![\p{L}\p{N}_])\)?/gu
const TAG = /#[\p{L}\p{M}\p{N}]{3,12}\)?/gu

/** The players of a row, in the order of their places. `cellOf` gives nothing where there is no such column. */
export function playersOfRow(cellOf: (kind: ColumnKind) => string | undefined, idKind: IdKind) {
  const players: SheetPlayer[] = []
  const faults: string[] = []
  for (const place of PLAYER_PLACES) {
    const name = cellOf(`name${place}`)
    const uid = cellOf(`uid${place}`) ?? ''
    const both = cellOf(`player${place}`) ?? ''
    const written = isNobody(both) ? [] : playersInCell(both, idKind)
    const uids = idsInCell(uid, idKind)
    if (uids.length > 1) {
      const names = name === undefined ? uids.map((id) => nameInId(id, idKind) || id) : namesInCell(name, uids.length)
      if (names) written.push(...uids.map((gameUid, index) => ({ inGameName: names[index] ?? '', gameUid })))
      else
        faults.push(
          `One cell has ${uids.length} ${idKind.noun}s, and "${name}" is not ${uids.length} names with commas between`,
        )
    } else if (!isNobody(name ?? '') || !isNobody(uid)) {
      // With no column of names, a player goes by their id.
      written.push({ inGameName: name || nameInId(uid, idKind) || (name ?? uid), gameUid: uid })
    }
    for (const { inGameName, gameUid } of written) {
      const read = readIdCell(gameUid, idKind)
      const fault = playerFault(inGameName, gameUid, idKind, 'fault' in read ? read.fault : undefined)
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

function playerFault(
  name: string,
  uid: string,
  { noun, shape }: IdKind,
  uidFault?: 'damaged' | 'invalid',
): string | undefined {
  if (!name) return `The ${noun} ${uid} has no in-game name`
  if (isNobody(uid)) return `${name} has no ${noun}`
  if (uidFault === 'damaged') {
    return `The spreadsheet has rounded the ${noun} of ${name} to ${uid}. Format the column as plain text, and type it again`
  }
  if (uidFault) return `The ${noun} of ${name} is "${uid}", and must be ${shape}`
  return nameFault(name, LONGEST_NAME)
}

/** A cell can hold a whole squad, whose line breaks are gone by now. What cannot be split comes back without a UID. */
function playersInCell(cell: string, idKind: IdKind): SheetPlayer[] {
  const idEnds = isMarkedByHash(idKind) ? TAG : NUMBER
  const count = cell.match(idEnds)?.length ?? 0
  const mayBeList = idKind === ID_KINDS.text && count <= 1 && itemsInCell(cell).length > 1
  if (mayBeList) return [{ inGameName: cell, gameUid: '' }]
  if (count <= 1) {
    const { inGameName, gameUid } = readPlayerCell(cell, idKind)
    return [{ inGameName: inGameName || nameInId(gameUid, idKind), gameUid }]
  }
  const lines = cell.replace(idEnds, cell.search(idEnds) === 0 ? '\n$&' : '$&\n').replace(/^[,;|/ ]+|[,;|/ ]+$/gm, '')
  const { name, players, unread } = readSquadMessage(lines, idKind)
  return players.length === count && unread.length === 0 && !name ? players : [{ inGameName: cell, gameUid: '' }]
}

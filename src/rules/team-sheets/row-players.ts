import { msg, type Words } from '../messages.ts'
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
  const faults: Words[] = []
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
          msg('One cell has {count} {idName}s, and "{cell}" is not {count} names with commas between', {
            count: uids.length,
            idName: idKind.noun,
            cell: name ?? '',
          }),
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

function playerFault(name: string, uid: string, idKind: IdKind, uidFault?: 'damaged' | 'invalid'): Words | undefined {
  const { noun } = idKind
  if (!name) return msg('The {idName} {id} has no in-game name', { idName: noun, id: uid })
  if (isNobody(uid)) return msg('{player} has no {idName}', { player: name, idName: noun })
  if (uidFault === 'damaged') {
    return msg(
      'The spreadsheet has rounded the {idName} of {player} to {id}. Format the column as plain text, and type it again',
      { idName: noun, player: name, id: uid },
    )
  }
  if (uidFault) return misshapenId(name, uid, idKind)
  return nameFault(name, LONGEST_NAME)
}

function misshapenId(name: string, uid: string, idKind: IdKind): Words {
  switch (idKind) {
    case ID_KINDS.uid:
      return msg('The UID of {player} is "{id}", and must be 5 to 20 digits', { player: name, id: uid })
    case ID_KINDS.riotId:
      return msg('The Riot ID of {player} is "{id}", and must be a name, a # and a tagline, like Kite#IN1', {
        player: name,
        id: uid,
      })
    case ID_KINDS.playerTag:
      return msg('The tag of {player} is "{id}", and must be a # and 3 to 12 letters or digits, like #2PP', {
        player: name,
        id: uid,
      })
    default:
      return msg('The ID of {player} is "{id}", and must be plain text of at most 40 characters', {
        player: name,
        id: uid,
      })
  }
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

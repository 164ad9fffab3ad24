import { msg, type Words } from '../messages.ts'
import { readPhone } from '../phones.ts'
import { ID_KINDS, type IdKind } from '../player-ids.ts'
import { groupBy } from '../sheets/group-by.ts'
import { isMarkedByHash } from '../written-ids.ts'
import { readPhoneCell, readPlayerCell } from './cell-values.ts'
import type { PlayerPart } from './column-kinds.ts'
import { type Column, mostly } from './guess-contact.ts'
import { looksLikeIds } from './id-cells.ts'

type PlayerColumn = Column & { part: PlayerPart }

/** Free text cannot be told from a part of a name, so there a column is guessed by its numbers alone. */
function holdsNameAndId(cell: string, kind: IdKind): boolean {
  const { inGameName, gameUid } = readPlayerCell(cell, isMarkedByHash(kind) ? kind : ID_KINDS.uid)
  return Boolean(inGameName && gameUid) && !looksLikeIds(cell, kind)
}

/** A cell can say UID as well as a heading can. */
function holdsMobile(cell: string): boolean {
  return !/\bu?id\b/i.test(cell) && Boolean(readPhoneCell(cell) ?? readPhone(readPlayerCell(cell).gameUid))
}

const holdsNumber = (cell: string) =>
  looksLikeIds(cell, ID_KINDS.uid) || holdsNameAndId(cell, ID_KINDS.uid) || holdsMobile(cell)

/**
 * Each player's columns, the captain's first and the substitutes' last. Names that have no UIDs stay answers.
 * `phones` are headed like a player's, and hold mobile numbers.
 */
export function guessPlayers(columns: Column[]) {
  const { phones, doubts } = findPhones(columns)
  const candidates = withoutOtherIds(columns.filter((column) => !phones.includes(column)))
  const found: PlayerColumn[] = []
  for (const column of candidates) {
    const part = partOf(column)
    if (!part) continue
    const who = column.who || placeInRun(column, candidates) || whoseIs({ ...column, part }, found)
    found.push({ ...column, part, who })
  }
  const players = [...groupBy(found, ({ who }) => who).values()].map(bestColumns).filter((own) => own.length > 0)
  players.sort((a, b) => orderOf(a) - orderOf(b))
  return { players, phones, doubts: [...doubts, ...lineupDoubts(found, players)] }
}

/** A UID can look like a mobile number, so under a heading that says UID it is one. */
function findPhones(columns: Column[]) {
  const unlabelled = columns.filter((column) => !column.says.uid && mostly(column, holdsNumber))
  const suspects = unlabelled.filter((column) => mostly(column, holdsMobile))
  const othersHoldUids = suspects.length < unlabelled.length
  const hasUidColumns = columns.some(({ says }) => says.gameId)
  const unclear = suspects.filter(({ says, isCaptain }) => !says.number && !(isCaptain && hasUidColumns))
  const phones = suspects.filter((column) => column.isCaptain || !othersHoldUids || !unclear.includes(column))
  const doubts = unclear.slice(0, 1).map(({ label }) =>
    msg('The numbers under "{heading}" could be mobile numbers or UIDs. Check what each column is', {
      heading: label,
    }),
  )
  return { phones, doubts }
}

/** Beside the game's own IDs, "Employee ID" is something else. So is "Player 1 ID", where that player has a UID. */
function withoutOtherIds(columns: Column[]): Column[] {
  const gameIds = columns.filter(({ says }) => says.gameId)
  if (gameIds.length === 0) return columns
  return columns.filter(({ says, who, wording }) => {
    if (!says.uid || says.gameId || says.ign) return true
    return who !== '' && wording !== 'qualified' && !gameIds.some((other) => other.who === who)
  })
}

function partOf(column: Column): PlayerPart | undefined {
  const { says, cells, idKind } = column
  const holdsUids = (cell: string) => looksLikeIds(cell, idKind)
  const holdsBoth = (cell: string) => holdsNameAndId(cell, idKind)
  const saysName = says.ign || says.name
  if (idKind === ID_KINDS.text && says.uid) return saysName ? 'player' : 'uid'
  if (mostly(column, holdsBoth)) return 'player'
  if (cells.length === 0 && says.uid) return saysName ? 'player' : 'uid'
  if (says.uid && cells.some(holdsUids)) return 'uid'
  if ((says.uid || !saysName) && cells.some(holdsBoth)) return 'player'
  if ((!saysName || isMarkedByHash(idKind)) && mostly(column, holdsUids)) return 'uid'
  // A column of UIDs that are all wrong must still be read, so that its rows are named.
  if (says.uid && !saysName)
    return column.who || (says.gameId && isMarkedByHash(idKind)) || cells.some((cell) => /\d/.test(cell))
      ? 'uid'
      : undefined
  return 'name'
}

/** In "IGN, IGN, UID, UID" the second name goes with the second UID. */
function placeInRun(column: Column, columns: Column[]): string | undefined {
  const alike = columns.filter(({ label }) => label === column.label)
  const isInRun = alike.some(({ index }) => Math.abs(index - column.index) === 1)
  return isInRun ? `column ${alike.indexOf(column)} of a run` : undefined
}

/** A bare "IGN" or "UID" belongs to the player before it, unless they have theirs already. */
function whoseIs(column: PlayerColumn, earlier: PlayerColumn[]): string {
  const last = earlier.at(-1)
  const own = earlier.filter(({ who }) => who === last?.who)
  const isRepeat = own.some(
    ({ part, says }) => part === column.part && (part !== 'name' || says.ign === column.says.ign),
  )
  return last && !isRepeat ? last.who : `column ${column.index}`
}

/** Of one player's columns, those that are read. */
function bestColumns(own: PlayerColumn[]): PlayerColumn[] {
  const uids = own.filter(({ part }) => part === 'uid')
  const uid = uids.find((column) => mostly(column, (cell) => looksLikeIds(cell, column.idKind))) ?? uids[0]
  const names = own.filter(({ part }) => part === 'name')
  const name = names.find(({ says }) => says.ign) ?? names[0]
  if (uid) return name ? [name, uid] : [uid]
  return own.filter(({ part }) => part === 'player').slice(0, 1)
}

function orderOf(own: PlayerColumn[]): number {
  const who = own[0]?.who ?? ''
  if (own.some(({ isSubstitute }) => isSubstitute)) return 100 + Number(who.replace(/\D/g, ''))
  if (own.some(({ isCaptain }) => isCaptain)) return -1
  // "Your IGN" beside "Player 2 IGN" is whoever filled in the form.
  return who.startsWith('column') ? 0 : Number(who)
}

/** Signs that a heading was misread, whatever its words. */
function lineupDoubts(found: PlayerColumn[], players: PlayerColumn[][]): Words[] {
  const read = players.flat()
  const lastNumber = Math.max(0, ...read.map(({ who }) => Number(who) || 0))
  const hasNames = read.some(({ part }) => part !== 'uid')
  const doubts = found.flatMap((column) => {
    const { label, part, says, who, wording, cells } = column
    const own = read.filter((other) => other.who === who)
    if (cells.length === 0) return []
    if (!own.includes(column)) {
      if (part === 'uid' && says.uid)
        return msg('"{heading}" is not read as a player\'s {idName}. Check what each column is', {
          heading: label,
          idName: 'UID',
        })
      return own.length === 0 && Number(who) < lastNumber
        ? msg('No UID was found for "{heading}". Check what each column is', { heading: label })
        : []
    }
    const mayBeOtherNumber = says.uid ? !says.gameId : says.number && part !== 'name'
    if (mayBeOtherNumber && wording === 'qualified')
      return msg('"{heading}" may not be the UID in the game. Check what each column is', { heading: label })
    return part === 'uid' && own.length === 1 && hasNames && column.idKind !== ID_KINDS.riotId
      ? msg('No in-game name was found for "{heading}". Check what each column is', { heading: label })
      : []
  })
  return doubts.slice(0, 1)
}

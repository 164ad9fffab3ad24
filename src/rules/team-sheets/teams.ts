import { type Game, longestLineup, type Mode } from '../games.ts'
import { msg, type Words } from '../messages.ts'
import { foldName, plainName } from '../names.ts'
import { idKindOf } from '../player-ids.ts'
import { isNobody } from '../player-text.ts'
import { groupBy } from '../sheets/group-by.ts'
import { readSlot } from '../sheets/values.ts'
import { nameFault, readEmail, readPhoneCell, splitOffPhone } from './cell-values.ts'
import type { ColumnKind } from './column-kinds.ts'
import { readHeading } from './headings.ts'
import { isFreeSlot } from './lists.ts'
import { playersOfRow, type SheetPlayer } from './row-players.ts'
import type { Table, TableRow } from './table.ts'

export interface SheetAnswer {
  key: string
  label: string
  kind: 'text'
  value: string
}

export interface SheetTeam {
  /** Its first row, as a spreadsheet numbers it. */
  row: number
  name: string
  players: SheetPlayer[]
  phone?: string
  email?: string
  slot?: number
  /** When it answered, as written. */
  time?: string
  answers: SheetAnswer[]
  /** It cannot be saved while there are any. */
  faults: Words[]
  notes: Words[]
}

/** What the reader needs to know of the tournament. */
export interface SheetTerms {
  game: Game
  mode: Mode
  teamSize: number
  substitutes: number
  firstSlot: number
  questions: { key: string; label: string }[]
}

interface Column {
  kind: ColumnKind
  key: string
  label: string
  isQuestion: boolean
}

const LONGEST_NAME = 60
const TOTAL = /^(?:grand |sub ?)?totals?(?: teams| entries| responses)?[ :\d]*$/i

export function columnLabel(heading: string, index: number): string {
  const letter = (position: number) => String.fromCharCode(65 + (position % 26))
  return heading || `Column ${index < 26 ? '' : letter(Math.floor(index / 26) - 1)}${letter(index)}`
}

const comparable = (label: string) => plainName(label).replace(/[ *?:.]+$/, '')

/** A question's key cannot hold a colon, so a column's own key is never taken for one. */
function columnsOf({ headings }: Table, kinds: ColumnKind[], { questions }: SheetTerms): Column[] {
  const labels = headings.map(columnLabel)
  return labels.map((heading, index) => {
    const earlier = labels.slice(0, index).filter((other) => comparable(other) === comparable(heading)).length
    const label = earlier > 0 ? `${heading} (${earlier + 1})` : heading
    const question = questions.find((asked) => comparable(asked.label) === comparable(label))
    const key = question?.key ?? `sheet:${comparable(label)}`
    return { kind: kinds[index] ?? 'ignore', key, label: question?.label ?? label, isQuestion: Boolean(question) }
  })
}

export function teamsOf(table: Table, kinds: ColumnKind[], terms: SheetTerms): SheetTeam[] {
  const columns = columnsOf(table, kinds, terms)
  const read = table.rows.filter((row) => !isFiller(row, kinds)).map((row) => teamOfRow(row, columns, terms))
  const teams =
    hasOnePlayerToARow(table, kinds, terms.mode) && mostTeamsRepeat(read) ? gatherPlayers(read, terms) : read
  const mostHavePlayers = teams.filter(({ players }) => players.length > 0).length * 2 >= teams.length
  for (const team of teams) {
    checkTeam(team, terms)
    const isBare = team.players.length === 0 && !team.phone && !team.email && team.slot === undefined
    if (isBare && mostHavePlayers && team.faults.length === 0 && team.answers.length === 0) {
      team.faults.push(msg('The row has only a name, so it may be a note and not a team'))
    }
  }
  return teams
}

/** A slot that nobody has, or a row that counts the others. */
function isFiller({ cells, fault }: TableRow, kinds: ColumnKind[]): boolean {
  const showsTeam = (cell: string, kind = '') => {
    if (kind === 'phone' || kind === 'email') return readPhoneCell(cell) ?? readEmail(cell)
    return /^(?:name|player)/.test(kind) && /\p{L}/u.test(cell) && !TOTAL.test(cell)
  }
  if (TOTAL.test(cells.find(Boolean) ?? '') && !cells.some((cell, index) => showsTeam(cell, kinds[index]))) return true
  const isEmpty = kinds.includes('slot') ? isFreeSlot : isNobody
  return !fault && cells.every((cell, index) => isEmpty(cell) || kinds[index] === 'slot' || kinds[index] === 'ignore')
}

function teamOfRow({ row, cells, fault }: TableRow, columns: Column[], { game, teamSize }: SheetTerms): SheetTeam {
  const cellByKind = new Map(columns.map(({ kind }, index) => [kind, cells[index] ?? '']))
  const { players, faults } = playersOfRow((kind) => cellByKind.get(kind), idKindOf(game))
  const starters = players.slice(0, teamSize).map(({ inGameName }) => inGameName)
  const ownName = cellByKind.get('team')
  const phoneCell = cellByKind.get('phone') ?? ''
  const phone = readPhoneCell(phoneCell)
  const email = readEmail(cellByKind.get('email') ?? '')
  const notes: Words[] = []
  const answers = columns.flatMap(({ kind, key, label, isQuestion }, index): SheetAnswer[] => {
    const value = cells[index] ?? ''
    const isUnread = !isNobody(value) && ((kind === 'phone' && !phone) || (kind === 'email' && !email))
    if (isUnread && kind === 'phone')
      notes.push(msg('"{value}" is not one Indian mobile number, so it is kept as an answer', { value }))
    if (isUnread && kind === 'email')
      notes.push(msg('"{value}" is not an email address, so it is kept as an answer', { value }))
    const hasName = kind === 'phone' && /\p{L}/u.test(splitOffPhone(value)?.rest ?? '')
    const isKept = kind === 'answer' || kind === 'time' || isUnread || hasName || (isQuestion && kind !== 'ignore')
    return isKept && value ? [{ key, label, kind: 'text', value }] : []
  })
  return {
    row,
    name: ownName ?? starters.join(' & '),
    players,
    phone,
    email,
    slot: readSlot(cellByKind.get('slot')),
    time: cellByKind.get('time'),
    answers,
    faults: fault ? [fault] : faults,
    notes,
  }
}

/** A team's column, and one player's that are not said to be the captain's. */
function hasOnePlayerToARow({ headings, rows }: Table, kinds: ColumnKind[], mode: Mode): boolean {
  const playerIndexes = kinds.flatMap((kind, index) => (/\d$/.test(kind) ? index : []))
  const places = new Set(playerIndexes.map((index) => kinds[index]?.replace(/\D/g, '')))
  const saysWho = playerIndexes.some((index) => readHeading(headings[index] ?? '').who)
  const hasSquadCells = rows.some(({ cells }) =>
    playerIndexes.some((index) => /\d{7}\D+\d{7}|#.+#/.test(cells[index] ?? '')),
  )
  return mode !== 'solo' && kinds.includes('team') && places.size === 1 && !saysWho && !hasSquadCells
}

/** Otherwise each row is a team that gave one player, and two rows of one name must not be joined. */
function mostTeamsRepeat(rows: SheetTeam[]): boolean {
  const names = new Set(rows.flatMap(({ name }) => (name ? plainName(name) : [])))
  return rows.length >= names.size * 1.5
}

/** An empty team cell continues the row above, unless the row could as well begin the team below. */
function continueNames(rows: SheetTeam[], size: number): void {
  const runs: SheetTeam[][] = []
  for (const row of rows) {
    const run = runs.at(-1)
    if (run && (!row.name || row.name === run[0]?.name)) run.push(row)
    else runs.push([row])
  }
  for (const [index, run] of runs.entries()) {
    const next = runs[index + 1] ?? []
    const above = run[0]?.name ?? ''
    const below = next[0]?.name
    const last = run.at(-1)
    const namesEachRow = run.length > 2 && run.slice(0, -1).every(({ name }) => name)
    const isUneven = run.length > size && next.length < size
    const isUnclear = above && below && last && !last.name && (namesEachRow || isUneven)
    if (isUnclear)
      last.faults.push(msg('The row has no team name, and could belong to {above} or to {below}', { above, below }))
    for (const row of isUnclear ? run.slice(0, -1) : run) row.name ||= above
  }
}

function gatherPlayers(rows: SheetTeam[], { game, teamSize: size, substitutes }: SheetTerms): SheetTeam[] {
  continueNames(rows, size)
  return [...groupBy(rows, ({ name, row }) => plainName(name) || row).values()].map((own) => {
    const byRole = own.toSorted((a, b) => roleOrder(a) - roleOrder(b))
    const players = byRole.flatMap((row) => row.players)
    const answers = [
      ...groupBy(
        own.flatMap((row) => row.answers),
        ({ key }) => key,
      ).values(),
    ]
    const faults = own.flatMap(({ row, faults }) =>
      faults.map((fault) => (row === own[0].row ? fault : msg('{fault} (row {row})', { fault, row }))),
    )
    const count = new Set(players.map(({ gameUid }) => gameUid)).size
    for (const same of groupBy(players, ({ inGameName }) => plainName(inGameName)).values()) {
      const [{ inGameName, gameUid }] = same
      if (same.some((other) => other.gameUid !== gameUid))
        faults.push(
          msg('{player} is in it twice, with two {idName}s', { player: inGameName, idName: idKindOf(game).noun }),
        )
    }
    const slots = new Set(own.flatMap(({ slot }) => slot ?? []))
    if (slots.size > 1 || (count >= 2 * size && count > size + substitutes)) {
      const { row } = own.at(-1) ?? own[0]
      faults.push(
        msg('Its {count} players, down to row {row}, may be two teams with one name. Rename one of them', {
          count,
          row,
        }),
      )
    }
    return {
      ...own[0],
      players,
      phone: byRole.find(({ phone }) => phone)?.phone,
      email: byRole.find(({ email }) => email)?.email,
      answers: answers.map((same) => ({ ...same[0], value: [...new Set(same.map(({ value }) => value))].join(', ') })),
      faults,
      notes: own.flatMap(({ notes }) => notes),
    }
  })
}

function roleOrder({ answers }: SheetTeam): number {
  if (answers.some(({ value }) => /^(?:igl|(?:team )?leader|captain)$/i.test(value))) return -1
  return answers.some(({ value }) => /^(?:sub|substitute)$/i.test(value)) ? 1 : 0
}

/** A form that asks for the leader, and then for every player, has the leader twice. */
function checkTeam(team: SheetTeam, { game, teamSize }: SheetTerms): void {
  const byUid = [...groupBy(team.players, ({ gameUid }) => gameUid).values()]
  for (const [first, ...others] of byUid) {
    const other = others.find(({ inGameName }) => foldName(inGameName) !== foldName(first.inGameName))
    if (other)
      team.faults.push(
        msg('{first} and {second} have the same {idName}, {id}', {
          first: first.inGameName,
          second: other.inGameName,
          idName: idKindOf(game).noun,
          id: first.gameUid,
        }),
      )
  }
  team.players = byUid.map(([first]) => first)
  const most = longestLineup(teamSize)
  if (team.players.length > most) team.faults.push(msg('A line-up has at most {most} players', { most }))
  const fault = team.name ? nameFault(team.name, LONGEST_NAME) : undefined
  // A solo entry has its player's name, whose fault is listed already.
  const isListed = team.faults.some((other) => JSON.stringify(other) === JSON.stringify(fault))
  if (fault && !isListed) team.faults.push(fault)
  if (!team.name && team.faults.length === 0) team.faults.push(msg('The team has no name'))
}

import { LINEUP_SIZE } from '../games.ts'
import { msg, namesOf, type Words } from '../messages.ts'
import { foldName } from '../names.ts'
import { idKindOf } from '../player-ids.ts'
import { refuse } from '../sheets/cells.ts'
import { groupBy } from '../sheets/group-by.ts'
import { laterAmong } from './answer-times.ts'
import { isLongNumber } from './cell-values.ts'
import type { ColumnKind } from './column-kinds.ts'
import { guessColumns } from './guess-columns.ts'
import { readHeading } from './headings.ts'
import { readTable } from './read-table.ts'
import { isSameAnswerer } from './same-team.ts'
import type { Table } from './table.ts'
import { columnLabel, type SheetTeam, type SheetTerms, teamsOf } from './teams.ts'

const MOST_TEAMS = 5000
const MOST_ROWS = 8 * MOST_TEAMS
/** Each answer is compared with the others of its name. */
const MOST_OF_ONE_NAME = 50

export interface SheetChoices {
  tab?: string
  columns?: ColumnKind[]
  leaveOut?: number[]
}

export interface TeamSheet {
  tabs: string[]
  tab: string | null
  columns: { heading: string; kind: ColumnKind; sample: string }[]
  /** What must be mended in the columns before any team can be read. */
  faults: Words[]
  /** Guesses that are not saved until someone has chosen the columns or the tab. */
  doubts: Words[]
  /** In the sheet's order. `replacedBy` is the row of the same team's later answer. */
  teams: (SheetTeam & { isLeftOut?: boolean; replacedBy?: number })[]
}

/** Reads teams from a form's export, a slot list or squads' messages. Throws a `SheetError` if the file cannot be read. */
export async function readTeamSheet(
  bytes: Uint8Array,
  terms: SheetTerms,
  choices: SheetChoices = {},
): Promise<TeamSheet> {
  const idKind = idKindOf(terms.game)
  const { table, tabs, tab } = await readTable(bytes, { firstSlot: terms.firstSlot, idKind }, choices.tab)
  if (table.rows.length > MOST_ROWS)
    refuse(msg('The sheet has more than {most, number} rows. Split it', { most: MOST_ROWS }))
  const guess = table.kinds
    ? { kinds: table.kinds, doubts: listDoubts(table, terms) }
    : guessColumns(table, terms.mode, idKind)
  const kinds = choices.columns ?? guess.kinds
  if (kinds.length !== table.headings.length) {
    refuse(
      msg('The sheet has {count, plural, one {# column} other {# columns}}, and options.columns names {named}', {
        count: table.headings.length,
        named: kinds.length,
      }),
    )
  }
  const columns = table.headings.map((heading, index) => ({
    heading: columnLabel(heading, index),
    kind: kinds[index] ?? 'ignore',
    sample: table.rows.find(({ cells }) => cells[index])?.cells[index] ?? '',
  }))
  const faults = columnFaults(columns, terms)
  const teams: TeamSheet['teams'] = faults.length > 0 ? [] : teamsOf(table, kinds, terms)
  if (teams.length > MOST_TEAMS)
    refuse(msg('The sheet has more than {most, number} teams. Split it', { most: MOST_TEAMS }))
  const leftOut = new Set(choices.leaveOut)
  for (const team of teams) team.isLeftOut = leftOut.has(team.row)
  markRepeats(teams)

  const doubts = choices.columns ? [] : columnDoubts(table, kinds, guess.doubts)
  if (tabs.length > 1 && choices.tab === undefined) {
    const names = namesOf(tabs.map((name) => ({ name })))
    doubts.push(msg('The tabs {tabs} could each hold the teams. Choose one', { tabs: names }))
  }
  if (table.rows.length === 0) faults.splice(0, faults.length, msg('There are no teams in this sheet'))
  return { tabs, tab, columns, faults, doubts, teams: inOrderOfFirstAnswer(teams) }
}

/** A team that corrects its answer keeps its place in the line. */
function inOrderOfFirstAnswer(teams: TeamSheet['teams']): TeamSheet['teams'] {
  return [...groupBy(teams, ({ row, replacedBy }) => replacedBy ?? row).values()].flat()
}

function columnFaults(columns: TeamSheet['columns'], { game, teamSize }: SheetTerms): Words[] {
  const faults: Words[] = []
  const byKind = groupBy(columns, ({ kind }) => kind)
  for (const [kind, [first, second]] of byKind) {
    const isShared = kind === 'answer' || kind === 'ignore'
    if (second && !isShared)
      faults.push(
        msg('{first} and {second} are set to the same thing. Change one', {
          first: first.heading,
          second: second.heading,
        }),
      )
    const lacksUids = kind.startsWith('name') && !columns.some((other) => other.kind === kind.replace('name', 'uid'))
    if (lacksUids)
      faults.push(
        msg('No column has the {idName}s for {heading}. Choose one, or keep these names as an answer', {
          idName: idKindOf(game).noun,
          heading: first.heading,
        }),
      )
  }
  const namesItself = teamSize <= LINEUP_SIZE.duo && columns.some(({ kind }) => /^(?:uid|player)/.test(kind))
  if (!byKind.has('team') && !namesItself)
    faults.push(msg('No column is headed Team Name. Choose the one that holds the names'))
  return faults
}

/** Beside a team's name it is a phone. Beside a player's it can be either. */
function listDoubts({ headings, rows }: Table, { mode }: SheetTerms): Words[] {
  const hasNumbers = headings[2] === 'Number' && rows.some(({ cells }) => cells[2])
  if (mode !== 'solo' || !hasNumbers) return []
  return [msg('The numbers beside the names could be mobile numbers or UIDs. Check what each column is')]
}

function columnDoubts({ headings, hasKnownHeadings, rows }: Table, kinds: ColumnKind[], ofGuess: Words[]): Words[] {
  const used = kinds.filter((kind) => kind !== 'ignore' && kind !== 'slot')
  if (!hasKnownHeadings && used.length > 1)
    return [msg('The sheet has no headings that we know. Check what each column is')]
  const teamHeading = headings[kinds.indexOf('team')]
  if (teamHeading && headings.filter((heading) => heading === teamHeading).length > 1) {
    return [
      msg('Two columns are headed {heading}, and only the first is read as teams. Check what each column is', {
        heading: teamHeading,
      }),
    ]
  }
  if (ofGuess.length > 0) return ofGuess
  const unused = headings.find(
    (heading, index) =>
      kinds[index] === 'answer' &&
      /\buid\b/i.test(heading) &&
      readHeading(heading).who &&
      rows.some(({ cells }) => isLongNumber(cells[index] ?? '')),
  )
  return unused
    ? [
        msg('"{heading}" is not read as a player\'s {idName}. Check what each column is', {
          heading: unused,
          idName: 'UID',
        }),
      ]
    : []
}

/** The later answer of a team counts. Two teams that merely share a name are left for `planImport` to name. */
function markRepeats(teams: TeamSheet['teams']): void {
  const isLater = laterAmong(teams)
  const named = teams.filter(({ name }) => name)
  for (const answers of groupBy(named, ({ name }) => foldName(name)).values()) {
    if (answers.length > MOST_OF_ONE_NAME) continue
    for (const answer of answers.filter(({ isLeftOut }) => !isLeftOut)) {
      const own = answers.filter((other) => other !== answer && isSameAnswerer(answer, other))
      const same = own.filter(({ isLeftOut }) => !isLeftOut)
      const dropped = own.find((other) => other.isLeftOut && isLater(other, answer))
      if (dropped)
        answer.notes.push(
          msg('Its later answer, in row {row}, is left out, so this earlier one counts', { row: dropped.row }),
        )
      const later = same.filter((other) => isLater(other, answer))
      answer.replacedBy = later.find((last) => !later.some((other) => other !== last && isLater(other, last)))?.row
      const unclear = same.find((other) => isLater(other, answer) === undefined)
      if (unclear && !answer.replacedBy) {
        answer.faults.push(
          msg('It also answered in row {row}, and the dates do not show which is later. Leave one out', {
            row: unclear.row,
          }),
        )
      }
    }
  }
}

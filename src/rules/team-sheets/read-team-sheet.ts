import { LINEUP_SIZE } from '../games.ts'
import { foldName } from '../names.ts'
import { idKindOf } from '../player-ids.ts'
import { refuse } from '../sheets/cells.ts'
import { groupBy } from '../sheets/group-by.ts'
import { counted, listed } from '../words.ts'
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
  faults: string[]
  /** Guesses that are not saved until someone has chosen the columns or the tab. */
  doubts: string[]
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
  if (table.rows.length > MOST_ROWS) refuse(`The sheet has more than ${counted(MOST_ROWS, 'row')}. Split it`)
  const guess = table.kinds
    ? { kinds: table.kinds, doubts: listDoubts(table, terms) }
    : guessColumns(table, terms.mode, idKind)
  const kinds = choices.columns ?? guess.kinds
  if (kinds.length !== table.headings.length) {
    refuse(`The sheet has ${counted(table.headings.length, 'column')}, and options.columns names ${kinds.length}`)
  }
  const columns = table.headings.map((heading, index) => ({
    heading: columnLabel(heading, index),
    kind: kinds[index] ?? 'ignore',
    sample: table.rows.find(({ cells }) => cells[index])?.cells[index] ?? '',
  }))
  const faults = columnFaults(columns, terms)
  const teams: TeamSheet['teams'] = faults.length > 0 ? [] : teamsOf(table, kinds, terms)
  if (teams.length > MOST_TEAMS) refuse(`The sheet has more than ${counted(MOST_TEAMS, 'team')}. Split it`)
  const leftOut = new Set(choices.leaveOut)
  for (const team of teams) team.isLeftOut = leftOut.has(team.row)
  markRepeats(teams)

  const doubts = choices.columns ? [] : columnDoubts(table, kinds, guess.doubts)
  if (tabs.length > 1 && choices.tab === undefined) {
    doubts.push(`The tabs ${listed(tabs.map((name) => ({ name })))} could each hold the teams. Choose one`)
  }
  if (table.rows.length === 0) faults.splice(0, faults.length, 'There are no teams in this sheet')
  return { tabs, tab, columns, faults, doubts, teams: inOrderOfFirstAnswer(teams) }
}

/** A team that corrects its answer keeps its place in the line. */
function inOrderOfFirstAnswer(teams: TeamSheet['teams']): TeamSheet['teams'] {
  return [...groupBy(teams, ({ row, replacedBy }) => replacedBy ?? row).values()].flat()
}

function columnFaults(columns: TeamSheet['columns'], { game, teamSize }: SheetTerms): string[] {
  const faults: string[] = []
  const byKind = groupBy(columns, ({ kind }) => kind)
  for (const [kind, [first, second]] of byKind) {
    const isShared = kind === 'answer' || kind === 'ignore'
    if (second && !isShared) faults.push(`${first.heading} and ${second.heading} are set to the same thing. Change one`)
    const lacksUids = kind.startsWith('name') && !columns.some((other) => other.kind === kind.replace('name', 'uid'))
    if (lacksUids)
      faults.push(
        `No column has the ${idKindOf(game).noun}s for ${first.heading}. Choose one, or keep these names as an answer`,
      )
  }
  const namesItself = teamSize <= LINEUP_SIZE.duo && columns.some(({ kind }) => /^(?:uid|player)/.test(kind))
  if (!byKind.has('team') && !namesItself)
    faults.push('No column is headed Team Name. Choose the one that holds the names')
  return faults
}

/** Beside a team's name it is a phone. Beside a player's it can be either. */
function listDoubts({ headings, rows }: Table, { mode }: SheetTerms): string[] {
  const hasNumbers = headings[2] === 'Number' && rows.some(({ cells }) => cells[2])
  if (mode !== 'solo' || !hasNumbers) return []
  return ['The numbers beside the names could be mobile numbers or UIDs. Check what each column is']
}

function columnDoubts({ headings, hasKnownHeadings, rows }: Table, kinds: ColumnKind[], ofGuess: string[]): string[] {
  const used = kinds.filter((kind) => kind !== 'ignore' && kind !== 'slot')
  if (!hasKnownHeadings && used.length > 1) return ['The sheet has no headings that we know. Check what each column is']
  const teamHeading = headings[kinds.indexOf('team')]
  if (teamHeading && headings.filter((heading) => heading === teamHeading).length > 1) {
    return [`Two columns are headed ${teamHeading}, and only the first is read as teams. Check what each column is`]
  }
  if (ofGuess.length > 0) return ofGuess
  const unused = headings.find(
    (heading, index) =>
      kinds[index] === 'answer' &&
      /\buid\b/i.test(heading) &&
      readHeading(heading).who &&
      rows.some(({ cells }) => isLongNumber(cells[index] ?? '')),
  )
  return unused ? [`"${unused}" is not read as a player's UID. Check what each column is`] : []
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
      if (dropped) answer.notes.push(`Its later answer, in row ${dropped.row}, is left out, so this earlier one counts`)
      const later = same.filter((other) => isLater(other, answer))
      answer.replacedBy = later.find((last) => !later.some((other) => other !== last && isLater(other, last)))?.row
      const unclear = same.find((other) => isLater(other, answer) === undefined)
      if (unclear && !answer.replacedBy) {
        answer.faults.push(
          `It also answered in row ${unclear.row}, and the dates do not show which is later. Leave one out`,
        )
      }
    }
  }
}

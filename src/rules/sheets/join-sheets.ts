import { msg } from '../messages.ts'
import { refuse } from './cells.ts'
import { groupBy } from './group-by.ts'
import type { Sheet, SheetTeam } from './read-sheet.ts'

export interface NamedSheet {
  name: string
  sheet: Sheet
}

/** Makes one event of several files, in their order. An overall table among them only states the totals. */
export function joinSheets(files: readonly NamedSheet[]): Sheet {
  const given = files.flatMap(({ name, sheet }) => sheet.matches.map((match) => ({ ...match, file: name })))
  if (given.length === 0) refuse(msg('These are all overall tables, which cannot be added up. Send one at a time'))
  const isOneToAFile = files.every(({ sheet }) => sheet.matches.length <= 1)
  const isNumberedAfresh = new Set(given.map(({ label }) => label)).size < given.length
  const renumbered = given.map((match, index) => ({ ...match, label: `Match ${index + 1}`, ownLabel: match.label }))
  const matches = isOneToAFile && isNumberedAfresh ? renumbered : given

  const overallRows = files.flatMap(({ sheet }) => sheet.overall?.rows ?? [])
  const overallTotals = new Map(overallRows.map(({ key, total }) => [key, total]))
  const everyTeam = files.flatMap(({ sheet }) => (sheet.overall ? [] : sheet.teams))
  const teams = [...groupBy(everyTeam, ({ key }) => key).values()].map(joinTeam)
  return {
    teams: teams.map((team) => ({ ...team, statedTotal: overallTotals.get(team.key) ?? team.statedTotal })),
    matches,
    passedOver: files.flatMap(({ name, sheet }) => {
      const own = sheet.passedOver.map((line) => msg('{file}: {remark}', { file: name, remark: line }))
      return sheet.overall
        ? [msg('{file} is an overall table, so its totals are only compared.', { file: name }), ...own]
        : own
    }),
  }
}

function joinTeam(sightings: readonly [SheetTeam, ...SheetTeam[]]): SheetTeam {
  const [{ key, name, slot }] = sightings
  const total = sightings.reduce((sum, { statedTotal }) => sum + (statedTotal ?? Number.NaN), 0)
  return {
    key,
    name,
    slot: sightings.every((team) => team.slot === slot) ? slot : undefined,
    statedTotal: Number.isNaN(total) ? undefined : total,
  }
}

import { plainName } from '../names.ts'
import { westernDigits } from '../phones.ts'
import type { Line, Where } from './lines.ts'

export interface GivenMatch {
  label: string
  where: Where
  lines: Line[]
}

/** Gathers lines into labelled matches, in order of play. A match that is laid out but not filled in is left out. */
export function gatherMatches(lines: readonly Line[]): GivenMatch[] {
  const byKey = new Map<string, { where: Where; lines: Line[] }>()
  const keys = new Map<Where, string>()
  for (const line of lines) {
    const { where } = line
    const key = keys.get(where) ?? [where.tab, turnOf(where), where.block, plainName(where.title)].join('\n')
    keys.set(where, key)
    const match = byKey.get(key)
    if (match) match.lines.push(line)
    else byKey.set(key, { where, lines: [line] })
  }
  const all = [...byKey.values()]
  const filled = all.filter(({ lines }) => isFilledIn(lines))
  const matches = filled.length > 0 ? filled : all

  // Where tabs number their matches afresh, only the order of the tabs says which came first.
  const byTab = new Set(matches.map(({ where }) => turnOf(where))).size < matches.length
  const tabs = new Map([...new Set(matches.map(({ where }) => where.tab))].map((tab, index) => [tab, index]))
  const hasDays = new Set(matches.map(({ where }) => labelKey(where.day))).size > 1
  const numbered = matches.map((match) => ({
    ...match,
    tab: byTab ? (tabs.get(match.where.tab) ?? 0) : 0,
    day: Number(labelKey(match.where.day)),
    at: Number(labelKey(match.where.match)),
  }))
  // By number where every match has one, since a sheet may be sorted by team. Otherwise as written.
  const isMixed = new Set(matches.map(({ where }) => where.match === '')).size > 1
  if (!isMixed && numbered.every(({ day, at }) => !Number.isNaN(day + at))) {
    numbered.sort((a, b) => a.tab - b.tab || a.day - b.day || a.at - b.at)
  }
  return numbered.map(({ where, lines }, index) => {
    const tab = tabs.size > 1 && (byTab || !where.match) ? where.tab : ''
    const day = hasDays && !tab ? show('Day', where.day) : ''
    const own = show('Match', where.match) || (matches.length > tabs.size ? where.title : '')
    const label = [...new Set([tab, day, own])].filter(Boolean).join(', ') || `Match ${index + 1}`
    return { label, where, lines }
  })
}

function isFilledIn(lines: readonly Line[]): boolean {
  return lines.some(({ kills }) => kills) || (lines.some(({ name }) => name) && lines.some((line) => line.placement))
}

function turnOf({ day, group, match }: Where): string {
  return [day, group, match].map(labelKey).join('\n')
}

/** `3`, `03`, `M3` and `Match 3` are one match; `Q3` and `K3` are two. */
function labelKey(label: string): string {
  const text = plainName(westernDigits(label))
  const number = /^(?:match|game|day|m|मैच|दिन)?[ #-]*(\d+)(?:[.,]0+)?$/.exec(text)?.[1]
  return number === undefined ? text : String(Number(number))
}

function show(word: string, label: string): string {
  return /^\d+$/.test(labelKey(label)) ? `${word} ${labelKey(label)}` : label
}

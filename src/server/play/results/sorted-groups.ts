import type { Stage } from '#hosting/tournaments/index.ts'
import { formatOf } from '#rules/formats/index.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { replaceTallies, type Tally } from '#rules/ranking.ts'
import type { Scoring } from '#rules/scoring.ts'
import { racesOf } from '#rules/standings.ts'
import type { DrawNotes } from './draw-notes.ts'
import type { GroupRecord } from './group-records.ts'

/** All that a table shows of a team and that its own group decides. */
export interface Team extends Tally {
  logoUrl: string | null
  headStart: number
  disqualified: boolean
  withdrawn: boolean
  drawNote?: Words
  /** Its total before the first match, and after each. */
  totals: number[]
  /** Groups play side by side, so this leaves out the latest match of its own. */
  beforeLatest: Tally
  /** Noted by the first search. */
  foldedName?: string
}

interface TalliedGroup {
  teams: Team[]
  slottedIds: Id<'entry'>[]
  matchesPlayed: number
  decisions: GroupRecord['rules']['decisions']
}

/** The teams of some groups of a stage, in one order as they stand and in another as they stood. */
export interface SortedGroups {
  groups: ReadonlyMap<Id<'group'>, TalliedGroup>
  now: readonly Team[]
  beforeLatest: readonly Tally[]
}

export const NO_GROUPS: SortedGroups = { groups: new Map(), now: [], beforeLatest: [] }

function tallyGroup(
  stage: Stage,
  { contenders, played, duels, rules, slottedIds }: GroupRecord,
  drawNotes?: DrawNotes,
): TalliedGroup {
  const format = formatOf(stage)
  const results = played.map(({ finishes }) => finishes)
  const now = format.tally(contenders, results, rules, duels)
  // Duels are played side by side, so none is the latest, and their table shows no movement.
  const before = duels.length > 0 ? now : format.tally(contenders, results.slice(0, -1), rules)
  const races = racesOf(contenders, results, rules)
  const teams = contenders.flatMap(({ entryId, logoUrl, headStart, disqualified, withdrawn }) => {
    const tally = now.get(entryId)
    const beforeLatest = before.get(entryId)
    const totals = races.get(entryId) ?? []
    if (!tally || !beforeLatest) return []
    const drawNote = drawNotes?.get(entryId)
    return Object.assign(tally, { logoUrl, headStart, disqualified, withdrawn, drawNote, totals, beforeLatest })
  })
  return {
    teams,
    slottedIds,
    matchesPlayed: played.length + duels.filter(({ result }) => result).length,
    decisions: rules.decisions,
  }
}

/** Adds these groups, each in place of what was known of it. */
export function withGroups(
  sorted: SortedGroups,
  scoring: Scoring,
  stage: Stage,
  records: GroupRecord[],
  drawNotes?: DrawNotes,
): SortedGroups {
  const tallied = new Map(records.map((record) => [record.group.id, tallyGroup(stage, record, drawNotes)]))
  const removed = [...tallied.keys()].flatMap((id) => sorted.groups.get(id)?.teams ?? [])
  const added = [...tallied.values()].flatMap(({ teams }) => teams)
  const earlier = (teams: Team[]) => teams.map(({ beforeLatest }) => beforeLatest)
  const rules = { tieBreaks: formatOf(stage).tieBreaks(scoring) }
  return {
    groups: new Map([...sorted.groups, ...tallied]),
    now: replaceTallies(sorted.now, { removed, added }, rules),
    beforeLatest: replaceTallies(sorted.beforeLatest, { removed: earlier(removed), added: earlier(added) }, rules),
  }
}

/** Whether a team has moved between these groups and some other. */
export function movedToOrFromOthers({ groups }: SortedGroups, records: GroupRecord[]): boolean {
  const before = records.flatMap(({ group }) => groups.get(group.id)?.slottedIds ?? [])
  const now = new Set(records.flatMap(({ slottedIds }) => slottedIds))
  if (before.some((id) => !now.has(id))) return true
  if (now.size === before.length) return false
  const known = [...groups.values()].flatMap(({ slottedIds }) => slottedIds)
  return known.filter((id) => now.has(id)).length > before.length
}

import { groupBy } from '#platform/db/rows.ts'
import { matchTeams } from '#rules/sheets/match-teams.ts'
import type { Sheet, SheetTeam } from '#rules/sheets/read-sheet.ts'
import type { LineupsByUid } from './lineups-by-uid.ts'
import type { NamedSlot } from './sheet-slots.ts'

export interface FoundTeam extends SheetTeam {
  /** Whether it was found without the staff's help. */
  known: boolean
  leftOut: boolean
  entry?: NamedSlot
  suggestions: NamedSlot[]
}

/**
 * Finds the sheet's teams among the entries: as the staff picked, by their players' UIDs, or by name. A slot's number
 * tells a team only within one group without pools.
 */
export function findTeams(
  { teams, matches }: Sheet,
  slots: NamedSlot[],
  picked: Record<string, string>,
  lineups: LineupsByUid,
): FoundTeam[] {
  const byId = new Map(slots.map((slot) => [slot.entryId, slot]))
  const bySlot = slots.every(({ groupId, pool }) => groupId === slots[0]?.groupId && !pool)
  const known = slots.map(({ entryId, name, slot, hasNumber }) => ({
    entryId,
    name,
    slot: bySlot && hasNumber ? slot : undefined,
  }))
  const played = matches.flatMap(({ finishes }, index) => finishes.map((finish) => ({ ...finish, index })))
  const finishesOf = groupBy(played, ({ team }) => team)
  function meet(a: string, b: string): boolean {
    const matchesOfB = new Set(finishesOf.get(b)?.map(({ index }) => index))
    return finishesOf.get(a)?.some(({ index }) => matchesOfB.has(index)) ?? false
  }
  const byName = matchTeams(teams, known, meet)

  return teams.map((team, index) => {
    const { entryId: named, suggestions = [] } = byName[index] ?? {}
    const players = finishesOf.get(team.key)?.flatMap((finish) => finish.players ?? []) ?? []
    const uids = players.flatMap(({ uid }) => uid ?? [])
    const owners = uids.flatMap((uid) => lineups.entryOf(uid) ?? [])
    const shares = [...groupBy(owners, (entryId) => entryId)]
    // One borrowed player does not make a squad another team.
    const [ofMost] = shares.find(([, own]) => own.length * 2 > uids.length) ?? []
    const found = byId.get(ofMost ?? named ?? '')
    const pick = Object.hasOwn(picked, team.key) ? picked[team.key] : undefined
    const leftOut = pick === 'skip'
    const likely = new Set([...shares.map(([entryId]) => entryId), ...suggestions])
    return {
      ...team,
      known: Boolean(found),
      leftOut,
      entry: leftOut ? undefined : (byId.get(pick ?? '') ?? found),
      suggestions: [...likely].flatMap((id) => byId.get(id) ?? []),
    }
  })
}

/** The sheet as it would be saved: two spellings of an entry are one team, and a team that is left out is gone. */
export function asPicked(sheet: Sheet, teams: readonly FoundTeam[]): Sheet {
  const kept = teams.filter(({ leftOut }) => !leftOut)
  const keyOf = new Map<string, string>()
  const joined = [...groupBy(kept, ({ key, entry }) => entry?.entryId ?? key).values()].map((spellings) => {
    const { key, name } = spellings.find(({ known }) => known) ?? spellings[0]
    for (const spelling of spellings) keyOf.set(spelling.key, key)
    const totals = spellings.flatMap(({ statedTotal }) => statedTotal ?? [])
    return { key, name, statedTotal: totals.length > 0 ? totals.reduce((sum, total) => sum + total) : undefined }
  })
  const matches = sheet.matches.map((match) => ({
    ...match,
    finishes: match.finishes.flatMap((finish) => {
      const team = keyOf.get(finish.team)
      return team === undefined ? [] : { ...finish, team }
    }),
  }))
  return { ...sheet, teams: joined, matches }
}

import { foldName, plainName } from '../names.ts'
import { groupBy } from './group-by.ts'
import { distance, isNear, spell } from './near-misses.ts'
import type { SheetTeam } from './read-sheet.ts'
import { isSlotKey } from './teams.ts'

export interface KnownTeam {
  entryId: string
  name: string
  slot?: number
}

export interface TeamMatch {
  key: string
  entryId?: string
  /** Entry ids, best first. Empty once the team is matched. */
  suggestions: string[]
}

const MOST_SUGGESTIONS = 3

/** Whether two of a sheet's teams, by their keys, play in one match, and so cannot be one team. */
type Meet = (a: string, b: string) => boolean

/**
 * One item per sheet team, in order. By folded name first; else by slot, but only where the sheet gives no name or the
 * name is a near miss of the team in that slot; else unmatched, with near misses. No entry is matched twice, but
 * one that is matched is still suggested for a name that never meets it.
 */
export function matchTeams(
  teams: readonly SheetTeam[],
  known: readonly KnownTeam[],
  meet: Meet = () => true,
): TeamMatch[] {
  const entries = known.map(({ entryId, name, slot }) => {
    const key = foldName(name)
    return { entryId, name, slot, key, spelling: spell(key) }
  })
  type Entry = (typeof entries)[number]
  const free = new Set(entries)
  const matched = new Map<SheetTeam, Entry>()
  /** Where two entries fit, choosing one would be a guess. */
  const claim = (team: SheetTeam, fitting: Entry[] = []) => {
    const [entry, rival] = fitting.filter((entry) => free.has(entry))
    if (!entry || rival) return
    matched.set(team, entry)
    free.delete(entry)
  }
  const open = () => teams.filter((team) => !matched.has(team))

  const byKey = groupBy(entries, ({ key }) => key)
  const bySlot = groupBy(entries, ({ slot }) => slot)

  for (const team of teams) claim(team, byKey.get(team.key))
  // Two entries can fold to one name, and an entry can really be called "Slot 7".
  for (const team of open()) {
    const sameName = byKey.get(foldName(team.name))?.filter(({ name }) => plainName(name) === plainName(team.name))
    claim(team, sameName)
  }
  for (const team of open().filter(({ slot }) => slot !== undefined)) {
    const own = spell(team.key)
    const inItsSlot = bySlot.get(team.slot)?.filter(({ spelling }) => isSlotKey(team.key) || isNear(own, spelling))
    claim(team, inItsSlot)
  }
  const claimedBy = new Map([...matched].map(([team, { entryId }]) => [entryId, team.key]))

  return teams.map((team) => {
    const entry = matched.get(team)
    if (entry) return { key: team.key, entryId: entry.entryId, suggestions: [] }
    const own = spell(team.key)
    const isSlot = isSlotKey(team.key)
    const near: { entryId: string; apart: number }[] = []
    for (const { entryId, slot, spelling } of entries) {
      if (isSlot && slot !== team.slot) continue
      const apart = isSlot ? 0 : distance(own, spelling)
      if (!Number.isFinite(apart)) continue
      const claimant = claimedBy.get(entryId)
      if (claimant === undefined || !meet(claimant, team.key)) near.push({ entryId, apart })
    }
    const best = near.sort((a, b) => a.apart - b.apart).slice(0, MOST_SUGGESTIONS)
    return { key: team.key, suggestions: best.map(({ entryId }) => entryId) }
  })
}

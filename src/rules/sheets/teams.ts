import { msg, type Words } from '../messages.ts'
import { foldName, plainName } from '../names.ts'
import type { Line, Reading, Total } from './lines.ts'
import type { SheetTeam } from './read-sheet.ts'
import { readPoints, readSlot } from './values.ts'

interface Seen {
  name: string
  group: string
  slots: Set<number>
  matchTotals: (number | undefined)[]
}

/** Whether a team's key says that the sheet gave only its slot. A folded name has no space. */
export function isSlotKey(key: string): boolean {
  return /^slot \d+$/.test(key)
}

/** The teams of a sheet, with the slots and totals stated for them. */
export class Teams {
  private keys = new Map<string, string>()
  private seen = new Map<string, Seen>()

  keyOf({ name }: { name: string }): string {
    const key = this.keys.get(name) ?? foldName(name).replace(/^slot0*(?=\d{1,4}$)/, 'slot ')
    this.keys.set(name, key)
    return key
  }

  /** Returns what is wrong with the line's team, if anything. */
  add(line: Line): Words | undefined {
    const key = this.keyOf(line)
    if (!key) return msg('The team has no name')
    const { group } = line.where
    const team = this.seen.get(key) ?? { name: line.name, group, slots: new Set(), matchTotals: [] }
    this.seen.set(key, team)
    const slot = readSlot(isSlotKey(key) ? key : line.slot)
    if (slot !== undefined) team.slots.add(slot)
    const isShared = isSlotKey(key) && plainName(group) !== plainName(team.group)
    return isShared
      ? msg('{team} is in two groups, so it may be two teams. Add a Team column', { team: line.name })
      : undefined
  }

  addMatchTotal(key: string, total: number | undefined): void {
    this.seen.get(key)?.matchTotals.push(total)
  }

  /** The lines of an overall table that give no total, or no team of any match. */
  unusedTotals({ totals }: Reading): Total[] {
    return totals.filter((entry) => readPoints(entry.total) === undefined || !this.seen.has(this.keyOf(entry)))
  }

  list({ totals, subtotals }: Reading): SheetTeam[] {
    const stated = new Map<string, number>()
    for (const entry of subtotals) {
      const key = this.keyOf(entry)
      const points = readPoints(entry.total)
      if (points !== undefined) stated.set(key, (stated.get(key) ?? 0) + points)
    }
    for (const entry of totals) {
      const points = readPoints(entry.total)
      if (points !== undefined) stated.set(this.keyOf(entry), points)
    }
    return [...this.seen].map(([key, { name, slots, matchTotals }]) => {
      const statedTotal = stated.get(key) ?? matchTotals.reduce<number>((sum, total) => sum + (total ?? Number.NaN), 0)
      // A slot that changes from match to match says nothing about who the team is.
      const [slot] = slots.size === 1 ? slots : []
      return { key, name, ...(slot !== undefined && { slot }), ...(!Number.isNaN(statedTotal) && { statedTotal }) }
    })
  }
}

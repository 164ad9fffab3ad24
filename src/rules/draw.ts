import { msg, type Words } from './messages.ts'
import { seededRandom, shuffled } from './random.ts'

export function groupCount(entries: number, lobbySize: number): number {
  return Math.ceil(entries / lobbySize)
}

export const DRAW_METHODS = ['random', 'snake', 'manual'] as const
export type DrawMethod = (typeof DRAW_METHODS)[number]
export const DRAW_NAMES: Record<DrawMethod, Words> = {
  random: msg('Random'),
  snake: msg('Snake by rank'),
  manual: msg('By hand'),
}

function deal<T>(entries: readonly T[], count: number, handOf: (index: number) => number): T[][] {
  const hands = Array.from({ length: count }, (): T[] => [])
  for (const [index, entry] of entries.entries()) hands[handOf(index)]?.push(entry)
  return hands
}

/** Deals entries into `count` groups that differ by at most one. The seed repeats the draw. */
export function drawAtRandom<T>(entries: readonly T[], count: number, seed: string): T[][] {
  return deal(shuffled(seededRandom(seed), entries), count, (index) => index % count)
}

/** The same from the best down, turning at each end: 1, 2, 3, 3, 2, 1. */
export function drawSnake<T>(entries: readonly T[], count: number): T[][] {
  const thereAndBack = 2 * count
  return deal(entries, count, (index) => {
    const step = index % thereAndBack
    return step < count ? step : thereAndBack - 1 - step
  })
}

/** What is wrong with groups that were made by hand, if anything. */
export function findDrawFault(
  entrants: readonly { entryId: string; name: string }[],
  groups: readonly (readonly string[])[],
  count: number,
): Words | undefined {
  const names = new Map(entrants.map(({ entryId, name }) => [entryId, name]))
  const placed = new Set<string>()
  for (const [index, group] of groups.entries()) {
    for (const entryId of group) {
      const team = names.get(entryId)
      if (team === undefined) {
        return msg('{group} has a team that is not in this stage', { group: groupName(index + 1) })
      }
      if (placed.has(entryId)) return msg('{team} is placed twice', { team })
      placed.add(entryId)
    }
  }
  const missing = entrants.find(({ entryId }) => !placed.has(entryId))
  if (missing) return msg('{team} is in no group', { team: missing.name })
  if (groups.length !== count) {
    return msg('These teams make {count, plural, one {# group} other {# groups}}, not {given}', {
      count,
      given: groups.length,
    })
  }
  const least = Math.floor(entrants.length / count)
  const most = Math.ceil(entrants.length / count)
  const odd = groups.findIndex(({ length }) => length < least || length > most)
  if (odd < 0) return undefined
  const group = groupName(odd + 1)
  const teams = groups[odd]?.length ?? 0
  if (least === most) {
    return msg('{group} has {teams, plural, one {# team} other {# teams}}. Each must have {least}', {
      group,
      teams,
      least,
    })
  }
  return msg('{group} has {teams, plural, one {# team} other {# teams}}. Each must have {least} or {most}', {
    group,
    teams,
    least,
    most,
  })
}

/** Nobody renames a group, so its position gives its name in any language. */
export function groupName(position: number): Words {
  return msg('Group {number}', { number: twoDigits(position) })
}

/** Q01 in a stage called Qualifier, K01 in a Knockout, and M01 where the stage is all there is. */
export function matchName(stageName: string, stageCount: number, position: number): string {
  const initial = stageCount > 1 ? /^[a-z]/i.exec(stageName)?.[0].toUpperCase() : undefined
  return `${initial ?? 'M'}${twoDigits(position)}`
}

export function twoDigits(count: number): string {
  return String(count).padStart(2, '0')
}

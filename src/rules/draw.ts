import { seededRandom, shuffled } from './random.ts'

export function groupCount(entries: number, lobbySize: number): number {
  return Math.ceil(entries / lobbySize)
}

/** Deals entries into the fewest groups that fit a lobby. Groups differ by at most one, and the seed repeats the draw. */
export function drawGroups<T>(entries: readonly T[], lobbySize: number, seed: string): T[][] {
  const groups = Array.from({ length: groupCount(entries.length, lobbySize) }, (): T[] => [])
  for (const [index, entry] of shuffled(seededRandom(seed), entries).entries()) {
    groups[index % groups.length]?.push(entry)
  }
  return groups
}

export function groupName(position: number): string {
  return `Group ${twoDigits(position)}`
}

/** Q01 in a stage called Qualifier, K01 in a Knockout, and M01 where the stage is all there is. */
export function matchName(stageName: string, stageCount: number, position: number): string {
  const initial = stageCount > 1 ? /^[a-z]/i.exec(stageName)?.[0].toUpperCase() : undefined
  return `${initial ?? 'M'}${twoDigits(position)}`
}

export function twoDigits(count: number): string {
  return String(count).padStart(2, '0')
}

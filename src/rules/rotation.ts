import { msg, type Words } from './messages.ts'

// More teams than a lobby holds can share one table: they are split into pools, and each match is played by some.

export const MOST_POOLS = 8

export const poolName = (pool: number) => String.fromCharCode(64 + pool)

/** Every way to choose `size` of the pools 1 to `pools`. */
export function combinations(pools: number, size: number, first = 1): number[][] {
  if (size === 0) return [[]]
  if (first > pools) return []
  const withFirst = combinations(pools, size - 1, first + 1).map((rest) => [first, ...rest])
  return [...withFirst, ...combinations(pools, size, first + 1)]
}

/** The pools of each match. A combination plays all its matches in a row, so that its lobby stays together. */
export function rotation(pools: number, size: number, matches: number): number[][] {
  const all = combinations(pools, size)
  return Array.from({ length: matches }, (_, index) => all[Math.floor((index * all.length) / matches)] ?? [])
}

/** A match without pools is everyone's. */
export const poolPlays = (pool: number | null, pools: readonly number[] | null) => !pools || pools.includes(pool ?? 0)

/** A team's place in its group, for a sentence. In a pool the number is no lobby's slot, since each match gives its own. */
export function slotName({ slot, pool }: { slot: number; pool: number | null }): Words {
  return pool ? msg('a slot in pool {pool}', { pool: poolName(pool) }) : msg('slot {slot}', { slot })
}

/** How many matches each pool has played, unless that is the same for all. */
export function unevenPools(teams: readonly { pool: number | null }[], played: readonly { pools: number[] | null }[]) {
  const pools = [...new Set(teams.flatMap(({ pool }) => pool ?? []))].sort((a, b) => a - b)
  const counts = pools.map((pool) => ({ pool, matches: played.filter((match) => poolPlays(pool, match.pools)).length }))
  return counts.some(({ matches }) => matches !== counts[0]?.matches) ? counts : []
}

import { LRUCache } from 'lru-cache'
import type { Context } from '#platform/context.ts'
import { sharedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'

/** Which changes a read follows: always those to the whole tournament, and those confined to these groups. */
export interface Follows {
  tournamentId: Id<'tournament'>
  groups: 'all' | 'none' | { only: Id<'group'> }
}

/** The last value of a read, where nothing but these groups has changed since. */
export interface Earlier<Value> {
  value: Value
  changedIds: Id<'group'>[]
}

type Read<Value> = (earlier?: Earlier<Value>) => Promise<Value>

interface Kept<Value> extends Follows {
  /** Since the latest read began. */
  changed: Set<string> | 'everything'
  latest?: Promise<Value>
  /** Absent while a read is under way. */
  value?: Value
  /** For those who came after a change. It starts once the latest has ended. */
  next?: Promise<Value>
}

interface Options<Value> {
  /** Tells these reads apart from those of another kind that have the same keys. */
  name: string
  /** The sum of the sizes that are kept. */
  most: number
  sizeOf?: (value: Value) => number
}

const CHANGES_OF_PLAY = ['standings', 'schedule']

export const followsOf = (tournamentId: Id<'tournament'>, groupId?: Id<'group'>): Follows => ({
  tournamentId,
  groups: groupId ? { only: groupId } : 'all',
})

const isCurrent = ({ changed }: Kept<unknown>) => changed !== 'everything' && changed.size === 0

function noteChange(kept: Kept<unknown>, groupIds?: ReadonlySet<string>): void {
  const { groups, changed } = kept
  if (!groupIds) kept.changed = 'everything'
  else if (groups === 'none' || changed === 'everything') return
  else if (groups === 'all') for (const id of groupIds) changed.add(id)
  else if (groupIds.has(groups.only)) changed.add(groups.only)
}

/**
 * Keeps what was read of tournaments until it changes. A key has one read under way at a time, which all who ask share,
 * but nobody is given a read that began before a change which this process had heard of when they asked. Not for use in
 * a transaction.
 */
export function keptReads<Value extends object>(ctx: Context, { name, most, sizeOf = () => 1 }: Options<Value>) {
  const cache = new LRUCache<string, Kept<Value>>({ maxSize: most })
  ctx.events.subscribe({
    onChange({ name: what, topics, groupIds }) {
      if (!CHANGES_OF_PLAY.includes(what)) return
      for (const kept of cache.values()) if (topics.has(kept.tournamentId)) noteChange(kept, groupIds)
    },
    onGap: () => cache.clear(),
  })

  async function renew(key: string, kept: Kept<Value>, read: Read<Value>): Promise<Value> {
    const { value, changed } = kept
    Object.assign(kept, { changed: new Set(), value: undefined, next: undefined })
    const earlier = value && changed !== 'everything' ? { value, changedIds: [...changed] } : undefined
    try {
      kept.value = await read(earlier)
    } catch (error) {
      if (cache.peek(key) === kept) cache.delete(key)
      throw error
    }
    // The cache takes a new size only with a new item.
    if (cache.peek(key) === kept) {
      cache.delete(key)
      cache.set(key, kept, { size: Math.min(most, Math.max(1, sizeOf(kept.value))) })
    }
    return kept.value
  }

  function get(key: string, follows: Follows, read: Read<Value>): Promise<Value> {
    // While changes cannot be heard, nothing could tell that a value had gone stale.
    if (!ctx.events.isListening()) return sharedReads(ctx)(`${name} ${key}`, read)
    const kept = cache.get(key) ?? { ...follows, changed: 'everything' }
    if (kept.latest && isCurrent(kept)) return kept.latest
    function start(): Promise<Value> {
      kept.latest = renew(key, kept, read)
      return kept.latest
    }
    if (!kept.latest) {
      cache.set(key, kept, { size: 1 })
      return start()
    }
    kept.next ??= kept.latest.then(start, start)
    return kept.next
  }

  /** The value, if it has been read and has not changed since. */
  function peek(key: string): Value | undefined {
    const kept = cache.get(key)
    return kept && isCurrent(kept) ? kept.value : undefined
  }

  return { get, peek }
}

import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Parsed } from '#contract/calls.ts'
import { standings } from '#contract/results.ts'
import { oncePerSite } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import type { Tagged } from '#platform/http/tagged.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import { computeTable, type Scope, type Table } from './standings.ts'

interface CachedTable {
  tournamentId: Id<'tournament'>
  /** A promise, so that viewers who ask together share one computation. */
  table: Promise<Table>
  pages: LRUCache<string, Tagged>
}

const MOST_TABLES = 500
const MOST_PAGES_EACH = 8

const keyOf = (id: Id<'tournament'>, { stageId, groupId, matchId }: Scope) => [id, stageId, groupId, matchId].join()

/** Keeps the serialized pages of recent tables, and drops a tournament's when it changes. */
export const standingsCache = oncePerSite(({ db, events }) => {
  const cache = new LRUCache<string, CachedTable>({ max: MOST_TABLES })
  const byAddress = new LRUCache<string, { tournamentId: Id<'tournament'>; page: Tagged }>({ max: MOST_TABLES })
  events.subscribe({
    onChange({ topics }) {
      for (const store of [cache, byAddress]) {
        for (const [key, cached] of [...store.entries()]) if (topics.has(cached.tournamentId)) store.delete(key)
      }
    },
    onGap() {
      for (const store of [cache, byAddress]) store.clear()
    },
  })

  function getOrCompute(tournamentId: Id<'tournament'>, scope: Scope): CachedTable {
    const key = keyOf(tournamentId, scope)
    let cached = cache.get(key)
    if (!cached) {
      const table = inSnapshot(db, (snapshot) => computeTable(snapshot, tournamentId, scope))
      cached = { tournamentId, table, pages: new LRUCache({ max: MOST_PAGES_EACH }) }
      // While changes cannot be heard, nothing could tell that a table had gone stale.
      if (events.isListening()) cache.set(key, cached)
      table.catch(() => cache.delete(key))
    }

    return cached
  }

  async function page(
    tournamentId: Id<'tournament'>,
    query: Parsed<'GET /tournaments/:id/standings', 'query'>,
    address: string,
  ) {
    const { limit, cursor = 0, search, ...scope } = query
    const cached = getOrCompute(tournamentId, scope)
    const table = await cached.table
    if (search) return serialize(filterByName(table, foldName(search)), cursor, cursor + limit)
    const key = `${cursor} ${limit}`
    const page = cached.pages.get(key) ?? serialize(table, cursor, cursor + limit)
    cached.pages.set(key, page)
    // The table may have changed while it was being computed.
    if (cache.peek(keyOf(tournamentId, scope)) === cached) byAddress.set(address, { tournamentId, page })
    return page
  }
  return {
    page,
    pageAt: (address: string) => byAddress.get(address)?.page,
    table: (tournamentId: Id<'tournament'>, scope: Scope) => getOrCompute(tournamentId, scope).table,
  }
})

function filterByName(table: Table, folded: string): Table {
  const rows = table.rows.filter(({ name }) => foldName(name).includes(folded))
  return { ...table, rows, total: rows.length, qualifying: null }
}

function serialize(table: Table, start: number, end: number): Tagged {
  const page = { ...table, rows: table.rows.slice(start, end), nextCursor: end < table.total ? String(end) : null }
  const bytes = Buffer.from(JSON.stringify({ data: standings.encode(page) }))
  // Weak, because the same table is sent compressed and plain.
  return { bytes, compressed: {}, etag: `W/"${createHash('sha1').update(bytes).digest('base64url')}"` }
}

import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Parsed } from '#contract/calls.ts'
import { standings } from '#contract/results.ts'
import { oncePerSite } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import type { Tagged } from '#platform/http/tagged.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import type { Scope } from './standings.ts'
import { computeTable, type Table } from './standings.ts'

interface Kept {
  tournamentId: Id<'tournament'>
  /** A promise, so that viewers who ask together share one computation. */
  table: Promise<Table>
  pages: LRUCache<string, Tagged>
}

const MOST_TABLES = 500
const MOST_PAGES_EACH = 8

/** Keeps the serialized pages of recent tables, and drops a tournament's when it changes. */
export const standingsCache = oncePerSite(({ db, events }) => {
  const cache = new LRUCache<string, Kept>({ max: MOST_TABLES })
  events.subscribe({
    onChange({ topics }) {
      for (const [key, kept] of [...cache.entries()]) if (topics.has(kept.tournamentId)) cache.delete(key)
    },
    onGap: () => cache.clear(),
  })

  function keep(tournamentId: Id<'tournament'>, scope: Scope): Kept {
    const key = [tournamentId, scope.stageId, scope.groupId, scope.matchId].join()
    let kept = cache.get(key)
    if (!kept) {
      const table = inSnapshot(db, (snapshot) => computeTable(snapshot, tournamentId, scope))
      kept = { tournamentId, table, pages: new LRUCache({ max: MOST_PAGES_EACH }) }
      // While changes cannot be heard, nothing could tell that a table had gone stale.
      if (events.isListening()) cache.set(key, kept)
      table.catch(() => cache.delete(key))
    }

    return kept
  }

  async function page(tournamentId: Id<'tournament'>, query: Parsed<'GET /tournaments/:id/standings', 'query'>) {
    const { limit, cursor = 0, search, ...scope } = query
    const kept = keep(tournamentId, scope)
    const table = await kept.table
    if (search) return serialize(narrowed(table, foldName(search)), cursor, cursor + limit)
    const key = `${cursor} ${limit}`
    if (!kept.pages.has(key)) kept.pages.set(key, serialize(table, cursor, cursor + limit))
    return kept.pages.get(key) as Tagged
  }
  return { page, table: (tournamentId: Id<'tournament'>, scope: Scope) => keep(tournamentId, scope).table }
})

function narrowed(table: Table, folded: string): Table {
  const rows = table.rows.filter(({ name }) => foldName(name).includes(folded))
  return { ...table, rows, total: rows.length, qualifying: null }
}

function serialize(table: Table, start: number, end: number): Tagged {
  const page = { ...table, rows: table.rows.slice(start, end), nextCursor: end < table.total ? String(end) : null }
  const bytes = Buffer.from(JSON.stringify({ data: standings.encode(page) }))
  // Weak, because the same table is sent compressed and plain.
  return { bytes, compressed: {}, etag: `W/"${createHash('sha1').update(bytes).digest('base64url')}"` }
}

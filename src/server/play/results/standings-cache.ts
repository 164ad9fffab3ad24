import type { Parsed } from '#contract/calls.ts'
import { standings } from '#contract/results.ts'
import { oncePerSite } from '#platform/context.ts'
import { type Tagged, taggedAnswer } from '#platform/http/tagged.ts'
import type { Id } from '#rules/ids.ts'
import { isDrawn } from '#rules/stages.ts'
import { followsOf, keptReads } from '../groups/index.ts'
import { keptLayouts, type Scope } from './layout.ts'
import { readTable, renewTable, type Table } from './standings.ts'

type Query = Parsed<'GET /tournaments/:id/standings', 'query'>

/** In teams, each of about 800 bytes. */
const TABLES = { name: 'table', most: 50_000, sizeOf: ({ sorted }: Table) => 10 + sorted.now.length }
/** In bytes, before the compressed copies. */
const PAGES = { name: 'page', most: 12_000_000, sizeOf: ({ bytes }: Tagged) => 2000 + bytes.length }

/** Keeps recent tables and their serialized pages. A change to a group leaves the other groups' alone. */
export const standingsCache = oncePerSite((ctx) => {
  const layoutOf = keptLayouts(ctx)
  const tables = keptReads<Table>(ctx, TABLES)
  const pages = keptReads<Tagged>(ctx, PAGES)

  async function table(tournamentId: Id<'tournament'>, { stageId, groupId, matchId }: Scope): Promise<Table> {
    const wholeStage = !groupId && !matchId
    const { stages } = await layoutOf(tournamentId)
    // The latest stage has one table, whether or not it is named.
    const scope = { stageId: stageId ?? (wholeStage ? stages.findLast(isDrawn)?.id : undefined), groupId, matchId }
    const key = [tournamentId, scope.stageId, groupId, matchId].join()
    return tables.get(key, followsOf(tournamentId, groupId), async (earlier) => {
      // Again, since this read may have waited for another.
      const layout = await layoutOf(tournamentId)
      if (earlier && wholeStage) return renewTable(ctx.db, layout, earlier.value, earlier.changedIds)
      return readTable(ctx.db, layout, scope)
    })
  }

  function page(tournamentId: Id<'tournament'>, query: Query, address: string): Promise<Tagged> {
    return pages.get(address, followsOf(tournamentId, query.groupId), async () =>
      serialize(await table(tournamentId, query), query),
    )
  }

  return { table, page, pageAt: pages.peek }
})

function serialize(table: Table, { search, cursor = 0, limit }: Query): Tagged {
  const rows = search ? table.search(search) : table.rows
  const end = cursor + limit
  const page = {
    ...table,
    qualifying: search ? null : table.qualifying,
    total: rows.length,
    rows: rows.slice(cursor, end),
    nextCursor: end < rows.length ? String(end) : null,
  }
  return taggedAnswer(standings.encode(page))
}

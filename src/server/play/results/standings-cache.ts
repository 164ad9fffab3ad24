import type { FastifyReply } from 'fastify'
import type { Parsed } from '#contract/calls.ts'
import { standings } from '#contract/results.ts'
import { encodeFor } from '#contract/words.ts'
import { TRANSLATED_LANGUAGES } from '#platform/catalogues.ts'
import { oncePerSite } from '#platform/context.ts'
import type { Sent } from '#platform/http/router.ts'
import { sendTaggedAnswer, type Tagged, taggedAnswer } from '#platform/http/tagged.ts'
import { readerIn, readerOf } from '#platform/languages.ts'
import type { Id } from '#rules/ids.ts'
import { ENGLISH_READER, type Reader } from '#rules/reader.ts'
import { isDrawn } from '#rules/stages.ts'
import { followsOf, keptReads } from '../groups/index.ts'
import { keptLayouts, type Scope } from './layout.ts'
import { readTable, renewTable, type Table } from './standings.ts'

type Query = Parsed<'GET /tournaments/:id/standings', 'query'>

interface Page {
  english: Tagged
  /** By language. Most tables hold only names and figures, and have none: the same bytes then serve every reader. */
  translations?: Map<string, Tagged>
}

/** In teams, each of about 800 bytes. */
const TABLES = { name: 'table', most: 50_000, sizeOf: ({ sorted }: Table) => 10 + sorted.now.length }
/** In bytes, before the compressed copies. */
const PAGES = { name: 'page', most: 12_000_000, sizeOf: sizeOfPage }

function sizeOfPage({ english, translations }: Page): number {
  const answers = [english, ...(translations?.values() ?? [])]
  return answers.reduce((sum, { bytes }) => sum + bytes.length, 2000)
}

/** Keeps recent tables and their serialized pages. A change to a group leaves the other groups' alone. */
export const standingsCache = oncePerSite((ctx) => {
  const layoutOf = keptLayouts(ctx)
  const tables = keptReads<Table>(ctx, TABLES)
  const pages = keptReads<Page>(ctx, PAGES)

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

  function page(tournamentId: Id<'tournament'>, query: Query, address: string): Promise<Page> {
    return pages.get(address, followsOf(tournamentId, query.groupId), async () =>
      serialize(await table(tournamentId, query), query),
    )
  }

  return { table, page, pageAt: pages.peek }
})

function serialize(table: Table, { search, cursor = 0, limit }: Query): Page {
  const rows = search ? table.search(search) : table.rows
  const end = cursor + limit
  const page = {
    ...table,
    qualifying: search ? null : table.qualifying,
    total: rows.length,
    rows: rows.slice(cursor, end),
    nextCursor: end < rows.length ? String(end) : null,
  }
  const answerFor = (reader: Reader) => taggedAnswer(encodeFor(reader, () => standings.encode(page)))
  const english = answerFor(ENGLISH_READER)
  const hasWords = page.rows.some(({ drawNote, record }) => drawNote || record?.outIn)
  if (!hasWords) return { english }
  const translations = new Map(TRANSLATED_LANGUAGES.map((language) => [language, answerFor(readerIn(language))]))
  return { english, translations }
}

export function sendPage(reply: FastifyReply, { english, translations }: Page): Sent {
  const translated = translations?.get(readerOf(reply.request).language)
  return sendTaggedAnswer(reply, translated ?? english)
}

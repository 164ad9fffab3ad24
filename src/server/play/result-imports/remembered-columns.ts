import { createHash } from 'node:crypto'
import { and, desc, eq, notInArray } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import type { TableStart } from '#rules/sheets/column-names.ts'
import { areNumbered, keyOfHeadings } from '#rules/sheets/named-columns.ts'
import { sheetColumns } from './tables.ts'

const MOST_REMEMBERED = 20

/** The latest first. */
export function recallColumns(db: Db, organizationId: Id<'organization'>) {
  return db
    .select()
    .from(sheetColumns)
    .where(eq(sheetColumns.organizationId, organizationId))
    .orderBy(desc(sheetColumns.savedAt))
    .limit(MOST_REMEMBERED)
}

export async function rememberColumns(
  ctx: Context,
  tx: Tx,
  organizationId: Id<'organization'>,
  { headings, columns }: TableStart,
): Promise<void> {
  // The next sheet without headings may have its columns in another order, and nothing would show it.
  if (areNumbered(headings)) return
  if (!columns.placement || !columns.kills) return
  // PostgreSQL's JSON takes neither a NUL nor half of a character.
  if (/[\p{Cc}\p{Cs}]/u.test(headings.join())) return
  const headingsKey = createHash('sha256').update(keyOfHeadings(headings)).digest('base64url')
  const said = { headings, columns, savedAt: ctx.clock() }
  await tx
    .insert(sheetColumns)
    .values({ organizationId, headingsKey, ...said })
    .onConflictDoUpdate({ target: [sheetColumns.organizationId, sheetColumns.headingsKey], set: said })
  const latest = await recallColumns(tx, organizationId)
  const keptKeys = latest.map((kept) => kept.headingsKey)
  await tx
    .delete(sheetColumns)
    .where(and(eq(sheetColumns.organizationId, organizationId), notInArray(sheetColumns.headingsKey, keptKeys)))
}

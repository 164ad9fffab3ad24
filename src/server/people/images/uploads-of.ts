import { and, eq, sql } from 'drizzle-orm'
import type { AnyPgColumn } from 'drizzle-orm/pg-core'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { IMAGES_AT } from './store-image.ts'
import { images } from './tables.ts'

export async function uploadsOf(db: Db, userId: Id<'user'>): Promise<string[]> {
  const rows = await db.select({ hash: images.hash }).from(images).where(eq(images.uploadedBy, userId))
  return rows.map(({ hash }) => IMAGES_AT + hash)
}

/** Deletes a player's uploads, but for those whose address one of the columns still holds, such as a team's logo. */
export async function eraseUploads(db: Db, userId: Id<'user'>, shownIn: AnyPgColumn[]): Promise<void> {
  const url = sql`${IMAGES_AT} || ${images.hash}`
  const unused = shownIn.map((column) => {
    const held = column.dataType === 'array' ? sql`unnest(${column})` : column
    return sql`not exists (select from (select ${held} as url from ${column.table}) shown where shown.url = ${url})`
  })
  await db.delete(images).where(and(eq(images.uploadedBy, userId), ...unused))
}

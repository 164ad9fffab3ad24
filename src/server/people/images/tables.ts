import { sql } from 'drizzle-orm'
import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { bytes, instant } from '#platform/db/columns.ts'
import { userRef } from '../accounts/index.ts'

export const images = pgTable(
  'images',
  {
    /** SHA-256 of `webp`. */
    hash: text().primaryKey(),
    webp: bytes().notNull(),
    /** Null for the holder of a pass. */
    uploadedBy: userRef(),
    createdAt: instant().notNull(),
    /** When it was replaced or taken off, until the sweep has deleted it or found it in use elsewhere. */
    checkAt: instant(),
  },
  (table) => [index('images_to_check').on(table.checkAt).where(sql`${table.checkAt} is not null`)],
)

import { pgTable, text } from 'drizzle-orm/pg-core'
import { bytes, instant } from '#platform/db/columns.ts'
import { userRef } from '../accounts/index.ts'

export const images = pgTable('images', {
  /** SHA-256 of `webp`. */
  hash: text().primaryKey(),
  webp: bytes().notNull(),
  uploadedBy: userRef().notNull(),
  createdAt: instant().notNull(),
})

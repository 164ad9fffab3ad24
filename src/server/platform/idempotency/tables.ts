import { pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '../db/columns.ts'

/** What was answered to a change that came with an `Idempotency-Key`. */
export const givenAnswers = pgTable('given_answers', {
  /** A digest of the caller, their key and the request. */
  request: text().primaryKey(),
  /** Encrypted, since an answer can hold a room. */
  sealedAnswer: text().notNull(),
  expiresAt: instant().notNull(),
})

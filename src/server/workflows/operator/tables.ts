import { bigint, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { userRef } from '#people/accounts/index.ts'
import { instant } from '#platform/db/columns.ts'
import type { Words } from '#rules/messages.ts'

/** Append-only, like the ledger. So that an account can be erased, the text names one by its Assemble UID alone. */
export const operatorLog = pgTable('operator_log', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  /** Null for the command line. */
  operatorId: userRef(),
  text: text().notNull(),
  words: jsonb().$type<Words>(),
  createdAt: instant().notNull(),
})

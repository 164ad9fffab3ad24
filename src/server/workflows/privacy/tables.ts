import { boolean, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { userRef } from '#people/accounts/index.ts'
import { instant } from '#platform/db/columns.ts'

export const consents = pgTable(
  'consents',
  {
    userId: userRef().notNull(),
    /** The start of the SHA-256 of the terms followed by the privacy policy, which tells what was agreed to. */
    version: text().notNull(),
    guardianAgrees: boolean().notNull(),
    givenAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.version, table.guardianAgrees] })],
)

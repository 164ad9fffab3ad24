import { bigint, index, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '#platform/db/columns.ts'
import { userRef } from '../accounts/index.ts'

export const notifications = pgTable(
  'notifications',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    kind: text().notNull(),
    text: text().notNull(),
    /** The page of the app that it leads to. */
    path: text().notNull(),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [index('notifications_by_user').on(table.userId, table.id)],
)

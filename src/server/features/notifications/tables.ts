import { sql } from 'drizzle-orm'
import { bigint, index, pgTable, text } from 'drizzle-orm/pg-core'
import { NOTIFICATION_KINDS } from '#contract/notifications.ts'
import { instant } from '#platform/db/columns.ts'
import { userRef } from '../accounts/index.ts'

export const notifications = pgTable(
  'notifications',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    kind: text({ enum: NOTIFICATION_KINDS }).notNull(),
    text: text().notNull(),
    /** The page of the app that it leads to. */
    path: text().notNull(),
    /** The player whom the text names. It goes when their account does. */
    aboutId: userRef(),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [
    index('notifications_by_user').on(table.userId, table.id),
    index('notifications_about_user').on(table.aboutId).where(sql`${table.aboutId} is not null`),
  ],
)

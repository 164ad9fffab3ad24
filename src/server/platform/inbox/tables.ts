import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant } from '../db/columns.ts'

/** Where local mode keeps what it would have sent. Empty in production. */
export const inboxMessages = pgTable(
  'inbox_messages',
  {
    id: uuid().primaryKey(),
    sequence: integer().generatedAlwaysAsIdentity(),
    to: text().notNull(),
    channel: text({ enum: ['email', 'sms'] }).notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    code: text(),
    sentAt: instant().notNull(),
  },
  (table) => [index('inbox_messages_by_recipient').on(table.to)],
)

import { sql } from 'drizzle-orm'
import { bigint, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { NOTIFICATION_KINDS } from '#contract/notifications.ts'
import { idOf, instant } from '#platform/db/columns.ts'
import type { Choices } from '#rules/alerts.ts'
import type { Words } from '#rules/messages.ts'
import { sessions, userRef } from '../accounts/index.ts'

export const notifications = pgTable(
  'notifications',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    kind: text({ enum: NOTIFICATION_KINDS }).notNull(),
    /** In English. */
    text: text().notNull(),
    /** The same as keys and values, to be put into its reader's language. Without them, `text` is shown. */
    words: jsonb().$type<Words>(),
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

export const alertChoices = pgTable('alert_choices', {
  userId: userRef().primaryKey(),
  choices: jsonb().$type<Choices>().notNull(),
})

/** It goes with its session, so a phone that has signed out gets nothing more. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    sessionId: idOf<'session'>()
      .primaryKey()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    userId: userRef().notNull(),
    endpointDigest: text().notNull().unique(),
    /** The endpoint and its keys, encrypted. */
    sealed: text().notNull(),
  },
  (table) => [index('push_subscriptions_by_user').on(table.userId)],
)

/** Addresses that want none of the mail that organizers send to what they have typed. They may have no account. */
export const unsubscribedAddresses = pgTable('unsubscribed_addresses', {
  addressDigest: text().primaryKey(),
})

import { bigint, index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { idOf, instant } from '#platform/db/columns.ts'
import { DISCORD_REFUSALS } from '#rules/discord.ts'
import { ENGLISH } from '#rules/reader.ts'
import { organizationRef } from '../organizations/index.ts'

export const discordHooks = pgTable('discord_hooks', {
  organizationId: organizationRef().primaryKey(),
  /** The webhook's id and token, and any `?thread_id=` that came with them, encrypted. Null once Discord has said that it no longer exists. */
  sealedPath: text(),
  /** Nothing is sent before this: a post is under way, or Discord has asked us to wait, or has failed. */
  restsUntil: instant().notNull(),
  failures: integer().notNull().default(0),
  /** The thread that we started, in a forum channel. */
  threadId: text(),
  /** Of the posts: that of whoever connected it. */
  language: text().notNull().default(ENGLISH),
  /** Why Discord refused the last post. */
  refusal: text({ enum: DISCORD_REFUSALS }),
})

/** What is still to be posted. Its content is read when it is sent, so one post stands for all that wait alike. */
export const discordPosts = pgTable(
  'discord_posts',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    organizationId: idOf<'organization'>()
      .notNull()
      .references(() => discordHooks.organizationId, { onDelete: 'cascade' }),
    what: text({ enum: ['greeting', 'opening', 'slots', 'table', 'cancellation', 'amendment', 'reopening'] }).notNull(),
    tournamentId: idOf<'tournament'>(),
    groupId: idOf<'group'>(),
    amendmentId: bigint({ mode: 'number' }),
    dueAt: instant().notNull(),
  },
  (table) => [index('discord_posts_due').on(table.organizationId, table.dueAt)],
)

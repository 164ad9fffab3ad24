import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { stages, tournaments } from '#hosting/tournaments/index.ts'
import { idOf, instant } from '#platform/db/columns.ts'
import type { Words } from '#rules/messages.ts'
import { groups } from '../groups/index.ts'

const cascade = { onDelete: 'cascade' } as const

export const announcements = pgTable(
  'announcements',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    tournamentId: idOf<'tournament'>()
      .notNull()
      .references(() => tournaments.id, cascade),
    stageId: idOf<'stage'>().references(() => stages.id, cascade),
    groupId: idOf<'group'>().references(() => groups.id, cascade),
    /** Where it is for several groups, those beside `groupId`. */
    otherGroupIds: idOf<'group'>().array().notNull().default([]),
    /** "Everyone", "Qualifier" or "Qualifier, Group 02". */
    to: text().notNull(),
    /** The same for any reader. Older rows have none. */
    toWords: jsonb().$type<Words>(),
    /** Encrypted, since organizers put rooms in them. */
    sealedText: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('announcements_by_tournament').on(table.tournamentId, table.id),
    index('announcements_by_group').on(table.groupId),
  ],
)

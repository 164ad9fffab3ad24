import { sql } from 'drizzle-orm'
import { check, foreignKey, index, integer, jsonb, pgTable, primaryKey, unique } from 'drizzle-orm/pg-core'
import { idOf, instant } from '#platform/db/columns.ts'
import type { Finish } from '#rules/standings.ts'
import { userRef } from '../accounts/index.ts'
import { slots } from '../groups/index.ts'
import { matches } from '../matches/index.ts'

/** The result that stands for each match. Standings are computed from these and never stored. */
export const finishes = pgTable(
  'finishes',
  {
    matchId: idOf<'match'>().notNull(),
    stageId: idOf<'stage'>().notNull(),
    entryId: idOf<'entry'>().notNull(),
    placement: integer().notNull(),
    kills: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.entryId] }),
    index('finishes_by_entry').on(table.entryId),
    unique('finishes_one_per_place').on(table.matchId, table.placement),
    foreignKey({
      name: 'finishes_match',
      columns: [table.matchId, table.stageId],
      foreignColumns: [matches.id, matches.stageId],
    }),
    foreignKey({
      name: 'finishes_slot',
      columns: [table.stageId, table.entryId],
      foreignColumns: [slots.stageId, slots.entryId],
    }),
    check('finishes_counts', sql`${table.placement} > 0 and ${table.kills} >= 0`),
  ],
)

/** Every posting of a result, so that a correction loses nothing. One without rows is a withdrawal. */
export const resultRevisions = pgTable(
  'result_revisions',
  {
    matchId: idOf<'match'>()
      .notNull()
      .references(() => matches.id, { onDelete: 'cascade' }),
    revision: integer().notNull(),
    rows: jsonb().$type<Finish[]>().notNull(),
    postedBy: userRef().notNull(),
    postedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.revision] })],
)

import { sql } from 'drizzle-orm'
import { check, foreignKey, index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core'
import { entries } from '#hosting/entries/index.ts'
import { stages } from '#hosting/tournaments/index.ts'
import { idOf, primaryId } from '#platform/db/columns.ts'

/** The ids that a row repeats from its parents, so that foreign keys can keep it inside one stage of one tournament. */
export const stageKeys = () => ({ tournamentId: idOf<'tournament'>().notNull(), stageId: idOf<'stage'>().notNull() })

export const groups = pgTable(
  'groups',
  { id: primaryId<'group'>(), ...stageKeys(), position: integer().notNull(), name: text().notNull() },
  (table) => [
    foreignKey({
      name: 'groups_stage',
      columns: [table.stageId, table.tournamentId],
      foreignColumns: [stages.id, stages.tournamentId],
    }),
    unique('groups_in_order').on(table.stageId, table.position),
    unique('groups_id_and_parents').on(table.id, table.stageId, table.tournamentId),
    index('groups_by_tournament').on(table.tournamentId),
  ],
)

export const slots = pgTable(
  'slots',
  {
    groupId: idOf<'group'>().notNull(),
    ...stageKeys(),
    entryId: idOf<'entry'>().notNull(),
    slot: integer().notNull(),
    /** From 1, where pools rotate. */
    pool: integer(),
    headStart: integer().notNull().default(0),
    /** The position of the stage that the entry went on to. Set when the next stage is drawn. */
    advancedTo: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.stageId, table.entryId] }),
    foreignKey({
      name: 'slots_group',
      columns: [table.groupId, table.stageId, table.tournamentId],
      foreignColumns: [groups.id, groups.stageId, groups.tournamentId],
    }),
    foreignKey({
      name: 'slots_entry',
      columns: [table.entryId, table.tournamentId],
      foreignColumns: [entries.id, entries.tournamentId],
    }),
    unique('slots_one_entry_each').on(table.groupId, table.slot),
    index('slots_by_entry').on(table.entryId),
    check('slots_number', sql`${table.slot} > 0`),
  ],
)

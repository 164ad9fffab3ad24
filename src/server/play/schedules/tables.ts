import { index, integer, pgTable } from 'drizzle-orm/pg-core'
import { stages } from '#hosting/tournaments/index.ts'
import { userRef } from '#people/accounts/index.ts'
import { idOf, instant } from '#platform/db/columns.ts'

/** The latest shifts of each stage, by which the same delay from a second phone is known. */
export const shifts = pgTable(
  'shifts',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    stageId: idOf<'stage'>()
      .notNull()
      .references(() => stages.id, { onDelete: 'cascade' }),
    matchIds: idOf<'match'>().array().notNull(),
    minutes: integer().notNull(),
    userId: userRef().notNull(),
    sessionId: idOf<'session'>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('shifts_by_stage').on(table.stageId)],
)

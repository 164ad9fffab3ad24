import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { DISPUTE_STATUSES } from '#contract/disputes.ts'
import { entries } from '#hosting/entries/index.ts'
import { tournamentRef } from '#hosting/tournaments/index.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { matches } from '../matches/index.ts'

export const disputes = pgTable(
  'disputes',
  {
    id: primaryId<'dispute'>(),
    tournamentId: tournamentRef().notNull(),
    matchId: idOf<'match'>()
      .notNull()
      .references(() => matches.id, { onDelete: 'cascade' }),
    revision: integer().notNull(),
    entryId: idOf<'entry'>()
      .notNull()
      .references(() => entries.id),
    userId: userRef().notNull(),
    text: text().notNull(),
    screenshotUrl: text(),
    status: text({ enum: DISPUTE_STATUSES }).notNull().default('open'),
    answer: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('disputes_once').on(table.matchId, table.entryId, table.revision),
    index('disputes_by_tournament').on(table.tournamentId, table.status),
    index('disputes_by_user').on(table.userId),
    checkOneOf('disputes_status', table.status, DISPUTE_STATUSES),
  ],
)

import { sql } from 'drizzle-orm'
import { check, foreignKey, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { PAYOUT_STATUSES } from '#contract/prizes.ts'
import { entries } from '#hosting/entries/index.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'

/** A prize that an organization owes. It pays from its own account, so payouts are not in the ledger. */
export const payouts = pgTable(
  'payouts',
  {
    id: primaryId<'payout'>(),
    tournamentId: idOf<'tournament'>().notNull(),
    rank: text({ enum: ['1', '2', '3', 'mvp'] }).notNull(),
    entryId: idOf<'entry'>().notNull(),
    /** Null for an invited team, and once the winner has deleted their account. */
    payeeId: userRef(),
    /** The player of the line-up who was named MVP. */
    playerId: userRef(),
    gross: integer().notNull(),
    withheld: integer().notNull().default(0),
    status: text({ enum: PAYOUT_STATUSES }).notNull().default('owed'),
    sealedUpiId: text(),
    reference: text(),
    /** Stays until the winner confirms, so that recording another transfer does not hide a dispute. */
    disputedBecause: text(),
    createdAt: instant().notNull(),
    sentAt: instant(),
    confirmedAt: instant(),
  },
  (table) => [
    foreignKey({
      name: 'payouts_entry',
      columns: [table.entryId, table.tournamentId],
      foreignColumns: [entries.id, entries.tournamentId],
    }),
    unique('payouts_one_for_each_prize').on(table.tournamentId, table.rank),
    index('payouts_by_payee').on(table.payeeId),
    check('payouts_amounts', sql`${table.withheld} >= 0 and ${table.withheld} < ${table.gross}`),
    checkOneOf('payouts_status', table.status, PAYOUT_STATUSES),
  ],
)

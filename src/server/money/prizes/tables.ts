import { sql } from 'drizzle-orm'
import { boolean, check, customType, index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { PAYOUT_STATUSES } from '#contract/prizes.ts'
import { entryKey } from '#hosting/entries/index.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import type { PrizeTitle } from '#rules/prizes.ts'

const prizeRank = customType<{ data: PrizeTitle['rank']; driverData: string }>({
  dataType: () => 'text',
  toDriver: String,
  fromDriver: (text) => (text === 'mvp' || text === 'award' ? text : Number(text)),
})

const prizeAndWinner = () => ({
  tournamentId: idOf<'tournament'>().notNull(),
  rank: prizeRank().notNull(),
  /** Empty unless the rank is `award`. */
  awardName: text().notNull().default(''),
  /** Several entries hold this rank, each with its part of the prizes. */
  shared: boolean().notNull().default(false),
  entryId: idOf<'entry'>().notNull(),
  /** The player of the line-up who was named as MVP, or for an award. */
  playerId: userRef(),
})

/** Who holds each prize, as of the last finish. */
export const prizeWinners = pgTable(
  'prize_winners',
  {
    ...prizeAndWinner(),
    amount: integer().notNull(),
    /** The organizer's choice, which the next finish keeps unless it is given another. */
    named: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({
      name: 'prize_winners_once_for_each_entry',
      columns: [table.tournamentId, table.rank, table.awardName, table.entryId],
    }),
    uniqueIndex('prize_winners_one_unless_shared')
      .on(table.tournamentId, table.rank, table.awardName)
      .where(sql`not ${table.shared}`),
    entryKey('prize_winners_entry', table.entryId, table.tournamentId),
  ],
)

/** One transfer that an organization owes for a prize, or has made. It pays from its own account, so payouts are not in the ledger. */
export const payouts = pgTable(
  'payouts',
  {
    id: primaryId<'payout'>(),
    ...prizeAndWinner(),
    /** Null for an invited team, and once the winner has deleted their account. */
    payeeId: userRef(),
    gross: integer().notNull(),
    /** What the winner had been sent of this prize before a reopening. With `gross` it makes the prize. */
    paidBefore: integer().notNull().default(0),
    /** It was sent, and its prize has since gone to someone else. */
    superseded: boolean().notNull().default(false),
    /** The part of what was sent that none of the winner's prizes covers now. */
    overpaid: integer().notNull().default(0),
    withheld: integer().notNull().default(0),
    status: text({ enum: PAYOUT_STATUSES }).notNull().default('owed'),
    sealedUpiId: text(),
    /** A list of the ids that the winner gave before, to any of which money may have been on its way. */
    sealedEarlierUpiIds: text(),
    /** The UPI id to which the recorded transfer went. */
    sealedPaidTo: text(),
    /** Set on all of a payee's payouts in a tournament at once, and so is the PAN. */
    panAskedAt: instant(),
    /** The PAN, with the name on its card. */
    sealedPan: text(),
    reference: text(),
    /** Stays until the winner confirms, so that recording another transfer does not hide a dispute. */
    disputedBecause: text(),
    createdAt: instant().notNull(),
    sentAt: instant(),
    confirmedAt: instant(),
  },
  (table) => [
    entryKey('payouts_entry', table.entryId, table.tournamentId),
    uniqueIndex('payouts_one_unsent_for_each_winner')
      .on(table.tournamentId, table.rank, table.awardName, table.entryId)
      .where(sql`${table.sentAt} is null`),
    uniqueIndex('payouts_one_unsent_unless_shared')
      .on(table.tournamentId, table.rank, table.awardName)
      .where(sql`${table.sentAt} is null and not ${table.shared}`),
    index('payouts_by_tournament').on(table.tournamentId),
    index('payouts_by_payee').on(table.payeeId),
    check('payouts_amounts', sql`${table.withheld} >= 0 and ${table.withheld} < ${table.gross}`),
    check('payouts_differences', sql`${table.paidBefore} >= 0 and ${table.overpaid} between 0 and ${table.gross}`),
    checkOneOf('payouts_status', table.status, PAYOUT_STATUSES),
  ],
)

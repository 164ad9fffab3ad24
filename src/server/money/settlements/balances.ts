import { and, count, desc, eq, gt, inArray, isNotNull, not, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { matchingSearch, presentBrief, tournaments, unfinished, withHost } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { howMuch, onlyRow, pageAt } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { ledger } from '../ledger/index.ts'
import { orders, payments, refundedOnCancelling } from '../payments/index.ts'
import { countUnconfirmed } from '../prizes/index.ts'

const total = (which: SQL) => howMuch(ledger.amount, which)
const totalOfKind = (kind: typeof ledger.$inferSelect.kind) => total(eq(ledger.kind, kind))
const owedTo = (account: 'organization' | 'refunds') =>
  sql`${total(eq(ledger.credit, account))} - ${total(eq(ledger.debit, account))}`.mapWith(Number)

const SUMS = {
  collected: totalOfKind('capture'),
  refunded: totalOfKind('refund'),
  refunding: owedTo('refunds'),
  gatewayFees: totalOfKind('fee'),
  settled: sql`${totalOfKind('settlement')} - ${totalOfKind('recovery')}`.mapWith(Number),
  owed: owedTo('organization'),
}

export async function booksOf(db: Db, id: Id<'tournament'>): Promise<Parsed<'GET /tournaments/:id/books'>> {
  const sums = onlyRow(await db.select(SUMS).from(ledger).where(eq(ledger.tournamentId, id)))
  const seats = await db
    .select({ paidEntries: count(), paidForSlots: howMuch(payments.amount) })
    .from(payments)
    .innerJoin(orders, eq(orders.id, payments.orderId))
    .where(refundedOnCancelling(db, id))
  return { ...sums, ...onlyRow(seats) }
}

const stillOwedIds = (db: Db) =>
  db.select({ id: ledger.tournamentId }).from(ledger).groupBy(ledger.tournamentId).having(gt(SUMS.owed, 0))

/** One tournament for which any of these organizations is still owed money. */
export async function findUnsettledTournament(db: Db, organizationIds: Id<'organization'>[]) {
  const theirs = inArray(tournaments.organizationId, organizationIds)
  const [found] = await db
    .select()
    .from(tournaments)
    .where(and(theirs, inArray(tournaments.id, stillOwedIds(db))))
    .limit(1)
  return found
}

export async function listBooks({ db, clock }: Context, query: Parsed<'GET /operator/tournaments', 'query'>) {
  const listed = withHost(db)
    .where(and(isNotNull(tournaments.publishedAt), matchingSearch(db, query.search)))
    .orderBy(
      desc(sql`${not(sql`${unfinished}`)} and ${inArray(tournaments.id, stillOwedIds(db))}`),
      desc(tournaments.startsAt),
      tournaments.id,
    )
  const { rows, nextCursor } = await pageAt(listed, query)
  const presented = rows.map(async (tournament) => ({
    ...presentBrief(tournament, clock()),
    featured: tournament.featuredAt !== null,
    books: await booksOf(db, tournament.id),
    unconfirmedPrizes: await countUnconfirmed(db, tournament.id),
    mismatches: await db.$count(orders, and(eq(orders.tournamentId, tournament.id), isNotNull(orders.mismatch))),
  }))
  return { nextCursor, tournaments: await Promise.all(presented) }
}

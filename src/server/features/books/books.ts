import { and, count, desc, eq, gt, inArray, isNotNull, not, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { howMuch, onlyRow, pageAt, refuseDuplicate } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { formatMoney } from '#rules/money.ts'
import { moneyTabPath } from '#rules/paths.ts'
import { notify } from '../notifications/index.ts'
import { staffIds } from '../organizations/index.ts'
import { book, ledger, orders, payments } from '../payments/index.ts'
import { countUnconfirmed } from '../prizes/index.ts'
import { lockTournament, mentioning, presentBrief, tournaments, unfinished, withHost } from '../tournaments/index.ts'

const total = (which: SQL) => howMuch(ledger.amount, which)
const ofKind = (kind: typeof ledger.$inferSelect.kind) => total(eq(ledger.kind, kind))
const owedTo = (account: 'organization' | 'refunds') =>
  sql`${total(eq(ledger.credit, account))} - ${total(eq(ledger.debit, account))}`.mapWith(Number)

const SUMS = {
  collected: ofKind('capture'),
  refunded: ofKind('refund'),
  refunding: owedTo('refunds'),
  gatewayFees: ofKind('fee'),
  settled: sql`${ofKind('settlement')} - ${ofKind('recovery')}`.mapWith(Number),
  owed: owedTo('organization'),
}

export async function booksOf(db: Db, id: Id<'tournament'>): Promise<Parsed<'GET /tournaments/:id/books'>> {
  const sums = onlyRow(await db.select(SUMS).from(ledger).where(eq(ledger.tournamentId, id)))
  const seats = await db
    .select({ paidEntries: count(), paidForSlots: howMuch(payments.amount) })
    .from(payments)
    .innerJoin(orders, eq(orders.id, payments.orderId))
    .where(and(eq(orders.tournamentId, id), eq(payments.outcome, 'seated')))
  return { ...sums, ...onlyRow(seats) }
}

const owing = (db: Db) =>
  db.select({ id: ledger.tournamentId }).from(ledger).groupBy(ledger.tournamentId).having(gt(SUMS.owed, 0))

/** One tournament for which any of these organizations is still owed money. */
export async function unsettledTournament(db: Db, organizationIds: Id<'organization'>[]) {
  const theirs = inArray(tournaments.organizationId, organizationIds)
  return (
    await db
      .select()
      .from(tournaments)
      .where(and(theirs, inArray(tournaments.id, owing(db))))
      .limit(1)
  )[0]
}

export async function listBooks({ db, clock }: Context, query: Parsed<'GET /operator/tournaments', 'query'>) {
  const listed = withHost(db)
    .where(and(isNotNull(tournaments.publishedAt), mentioning(db, query.search)))
    .orderBy(
      desc(sql`${not(sql`${unfinished}`)} and ${inArray(tournaments.id, owing(db))}`),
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

type Settlement = Parsed<'POST /tournaments/:id/settlements', 'body'>

/** The operator makes the transfer at their bank. This only books it. An amount below 0 came from the organization. */
export async function recordSettlement(ctx: Context, tx: Tx, id: Id<'tournament'>, { amount, reference }: Settlement) {
  const tournament = await lockTournament(tx, id)
  if (!tournament.completedAt && !tournament.cancelledAt) throw new Refusal('not_over_yet')
  const { owed } = await booksOf(tx, id)
  if (amount < Math.min(owed, 0) || amount > Math.max(owed, 0)) {
    throw new Refusal('more_than_owed', {
      owes: owed < 0 ? 'owes' : 'is owed',
      amount: formatMoney(Math.abs(owed)),
    }).at('amount')
  }
  const kind = amount > 0 ? ('settlement' as const) : ('recovery' as const)
  const moved = Math.abs(amount)
  await book(tx, ctx.clock(), [{ tournamentId: id, kind, reference, amount: moved }]).catch(
    refuseDuplicate(new Refusal('reference_used').at('reference')),
  )
  await notify(ctx, tx, await staffIds(tx, tournament.organizationId), {
    kind: 'site',
    subject: `A settlement for ${tournament.name}`,
    text: `${formatMoney(moved)} for ${tournament.name} was ${amount > 0 ? 'sent to your bank' : 'received from you'}, as ${reference}`,
    path: moneyTabPath(id),
  })
  return tournament
}

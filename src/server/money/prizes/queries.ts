import { and, count, desc, eq, gt, inArray, isNotNull, isNull, lt, ne, or, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import type { PanCard } from '#contract/prizes.ts'
import { entries, lineups } from '#hosting/entries/index.ts'
import { presentBrief, type Tournament, tournaments } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow, howMany, howMuch, onlyRow, type Paging, pageAt } from '#platform/db/rows.ts'
import type { Secrets } from '#platform/secrets.ts'
import type { Id } from '#rules/ids.ts'
import { suggestTax } from '#rules/prize-tax.ts'
import { inPrizeOrder, prizeName, titleOf } from '#rules/prizes.ts'
import { inEnglish } from '#rules/reader.ts'
import { payouts, prizeWinners } from './tables.ts'
import { openUpiIds } from './upi-ids.ts'

export type Payout = typeof payouts.$inferSelect

/** A transfer of which nothing is due since a reopening waits for no confirmation, and cannot be in dispute. */
const stillDue = lt(payouts.overpaid, payouts.gross)
const unconfirmed = and(isNotNull(payouts.payeeId), ne(payouts.status, 'confirmed'), stillDue)
const inDispute = and(isNotNull(payouts.disputedBecause), stillDue)

/** The same for all that one entry wins, or one named player of a team. */
export function recipientKey(
  { mode }: Tournament,
  { entryId, playerId }: Pick<Payout, 'entryId' | 'playerId'>,
): string {
  return playerId && mode !== 'solo' ? `${entryId} ${playerId}` : entryId
}

export async function countPayouts(db: Db, tournamentId: Id<'tournament'>) {
  const counts = await db
    .select({ sent: howMany(isNotNull(payouts.sentAt)), unsent: howMany(isNull(payouts.sentAt)) })
    .from(payouts)
    .where(eq(payouts.tournamentId, tournamentId))
  return onlyRow(counts)
}

export async function sumPayouts(db: Db, tournamentId: Id<'tournament'>) {
  const sums = await db
    .select({
      unsent: howMuch(payouts.gross, isNull(payouts.sentAt)),
      sent: howMuch(payouts.gross, isNotNull(payouts.sentAt)),
      overpaid: howMuch(payouts.overpaid),
    })
    .from(payouts)
    .where(eq(payouts.tournamentId, tournamentId))
  return onlyRow(sums)
}

/** For each of these tournaments that has any. */
export async function countUnconfirmed(db: Db, tournamentIds: Id<'tournament'>[]) {
  const rows = await db
    .select({ id: payouts.tournamentId, prizes: count() })
    .from(payouts)
    .where(and(inArray(payouts.tournamentId, tournamentIds), unconfirmed))
    .groupBy(payouts.tournamentId)
  return new Map(rows.map(({ id, prizes }) => [id, prizes]))
}

export async function getPayout(db: Db, id: Id<'payout'>): Promise<Payout> {
  return foundRow(await db.select().from(payouts).where(eq(payouts.id, id)), 'prize')
}

/** A rank is stored as text, so places are padded to sort as numbers. The MVP and the awards follow them. */
const IN_PRIZE_ORDER = [
  eq(payouts.rank, 'award'),
  sql`lpad(${payouts.rank}, 3, '0')`,
  payouts.awardName,
  payouts.superseded,
  payouts.createdAt,
  payouts.id,
]

async function winnersAmong(db: Db, entryIds: Id<'entry'>[]) {
  if (entryIds.length === 0) return []
  return inPrizeOrder(await db.select().from(prizeWinners).where(inArray(prizeWinners.entryId, entryIds)))
}

const NO_PAN = { pan: null, nameOnPan: null }

export function openPan(secrets: Secrets, { sealedPan }: Payout) {
  return sealedPan ? secrets.open<PanCard>('pan', sealedPan) : NO_PAN
}

/** As the winner and the staff see them, with the UPI id and the PAN. */
export async function listPayouts({ db, clock, config, secrets }: Context, which: SQL, paging: Paging) {
  const listed = db
    .select({ payout: payouts, tournament: tournaments, entry: entries.name, player: lineups.inGameName })
    .from(payouts)
    .innerJoin(tournaments, eq(tournaments.id, payouts.tournamentId))
    .innerJoin(entries, eq(entries.id, payouts.entryId))
    .leftJoin(lineups, and(eq(lineups.entryId, payouts.entryId), eq(lineups.userId, payouts.playerId)))
    .where(which)
    .orderBy(desc(tournaments.completedAt), tournaments.id, ...IN_PRIZE_ORDER)
  const { rows, nextCursor } = await pageAt(listed, paging)
  const correctedIds = rows.filter(({ payout }) => payout.superseded).map(({ payout }) => payout.entryId)
  const winners = await winnersAmong(db, correctedIds)

  function prizesHeld(tournament: Tournament, payout: Payout) {
    const own = winners.filter((winner) => recipientKey(tournament, winner) === recipientKey(tournament, payout))
    return own.map((winner) => ({ ...titleOf(winner), amount: winner.amount }))
  }
  return {
    nextCursor,
    payouts: rows.map(({ payout, tournament, entry, player }) => ({
      ...payout,
      _id: payout.id,
      tournament: presentBrief(tournament, clock()),
      awardName: payout.awardName || null,
      name: player ? `${player}, ${entry}` : entry,
      upiNote: `${inEnglish(prizeName(titleOf(payout)))} prize ${tournament.name}`,
      status: payout.status === 'owed' && !tournament.completedAt ? ('on_hold' as const) : payout.status,
      holdsInstead: payout.superseded ? prizesHeld(tournament, payout) : null,
      net: payout.gross - payout.withheld,
      taxPercent: config.prizeTaxPercent,
      suggestedWithheld: suggestTax(payout, config.prizeTaxPercent),
      ...openUpiIds(secrets, payout),
      ...openPan(secrets, payout),
    })),
  }
}

/** A winner may have no PAN, so the reminder has to end by itself. */
const PAN_REMINDER_SECONDS = 30 * 86_400

export function prizesOf(ctx: Context, userId: Id<'user'>, { only, ...paging }: Parsed<'GET /payouts', 'query'>) {
  const withoutUpiId = and(isNull(payouts.sealedUpiId), isNull(payouts.sentAt), isNotNull(tournaments.completedAt))
  const askedLately = gt(payouts.panAskedAt, secondsAfter(ctx.clock(), -PAN_REMINDER_SECONDS))
  const withoutPan = and(askedLately, isNull(payouts.sealedPan))
  const filters = { without_upi_id: withoutUpiId, to_answer: or(withoutUpiId, withoutPan) }
  return listPayouts(ctx, sql`${and(eq(payouts.payeeId, userId), only && filters[only])}`, paging)
}

/** For the operator, who has no use for a PAN. */
export async function disputedPrizes(ctx: Context) {
  const page = await listPayouts(ctx, sql`${inDispute}`, { limit: 100 })
  return page.payouts.map((payout) => ({ ...payout, ...NO_PAN }))
}

/** An organization's record. A winner who has deleted their account counts only if they had confirmed. */
export async function prizeRecordOf(db: Db, organizationId: Id<'organization'>) {
  const confirmed = eq(payouts.status, 'confirmed')
  const answerable = sql`(${isNotNull(payouts.payeeId)} or ${confirmed})`
  const record = await db
    .select({
      awarded: howMany(answerable),
      confirmed: howMany(confirmed),
      confirmedAmount: howMuch(payouts.gross, confirmed),
      disputed: howMany(inDispute),
      unconfirmable: howMany(sql`not ${answerable}`),
    })
    .from(payouts)
    .innerJoin(tournaments, eq(tournaments.id, payouts.tournamentId))
    .where(and(eq(tournaments.organizationId, organizationId), or(stillDue, confirmed)))
  const cancelledAfterPlay = and(
    isNotNull(tournaments.firstResultAt),
    isNotNull(tournaments.cancelledAt),
    gt(tournaments.totalPrizepool, 0),
  )
  const abandoned = await db.$count(
    tournaments,
    and(eq(tournaments.organizationId, organizationId), cancelledAfterPlay),
  )
  return { ...onlyRow(record), abandoned }
}

/** Tournaments with prizes whose finish was taken back, which is how a prize can be held up or taken away. */
export function countReopened(db: Db, organizationId: Id<'organization'>): Promise<number> {
  const reopened = and(sql`${tournaments.reopenings} <> '[]'`, gt(tournaments.totalPrizepool, 0))
  return db.$count(tournaments, and(eq(tournaments.organizationId, organizationId), reopened))
}

/** One tournament of these organizations with a prize still open. A winner who is silent for 30 days holds up nothing. */
export async function findTournamentWithOpenPrize(db: Db, organizationIds: Id<'organization'>[], now: Date) {
  const organizersTurn = and(ne(payouts.status, 'sent'), isNotNull(payouts.sealedUpiId))
  const recent = gt(
    sql`coalesce(${payouts.sentAt}, ${payouts.createdAt})`,
    secondsAfter(now, -30 * 86_400).toISOString(),
  )
  const waiting = and(unconfirmed, or(organizersTurn, recent))
  const [found] = await db
    .select({ name: tournaments.name })
    .from(payouts)
    .innerJoin(tournaments, eq(tournaments.id, payouts.tournamentId))
    .where(and(inArray(tournaments.organizationId, organizationIds), waiting))
    .limit(1)
  return found
}

/** A PAN stays where tax was withheld, since the organizer has to file that tax under it. */
export async function eraseFromPayouts(db: Db, userId: Id<'user'>): Promise<void> {
  await db
    .update(payouts)
    .set({ panAskedAt: null, sealedPan: null })
    .where(and(eq(payouts.payeeId, userId), eq(payouts.withheld, 0)))
  const erased = {
    payeeId: null,
    sealedUpiId: null,
    sealedEarlierUpiIds: null,
    sealedPaidTo: null,
    disputedBecause: null,
  }
  await db.update(payouts).set(erased).where(eq(payouts.payeeId, userId))
}

import { and, eq, inArray, isNotNull, lte, or, type SQL } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { howMany, inBatches } from '#platform/db/rows.ts'
import type { Task } from '#platform/scheduler.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isScrim } from '#rules/scrims.ts'
import { feeFor } from '#rules/terms.ts'
import { isApproved } from '../organizations/index.ts'
import { lockTournament, type Tournament } from '../tournaments/index.ts'
import { notifyEntrants } from './lineups.ts'
import { type Entry, seated } from './queries.ts'
import { entries, lineups } from './tables.ts'

/** A scrim starts within hours, and a whole line of teams may have to be asked. */
const SCRIM_OFFER_SECONDS = 300

const offerSecondsOf = ({ config }: Context, tournament: Tournament) =>
  Math.min(config.offerSeconds, isScrim(tournament) ? SCRIM_OFFER_SECONDS : Infinity)

const expiredHold = (now: Date) => and(eq(entries.status, 'held'), lte(entries.holdExpiresAt, now))
const waiting = eq(entries.status, 'waitlisted')

/** Ends the entries that `which` picks, so that their teams and players can enter again. Needs the tournament's lock. */
export async function endEntries(
  tx: Tx,
  tournamentId: Id<'tournament'>,
  which: SQL | undefined,
  status: 'lapsed' | 'withdrawn' = 'lapsed',
  exit?: Entry['exit'],
): Promise<Entry[]> {
  const ended = await tx
    .update(entries)
    .set({ status, exit, pending: false, offeredAt: null })
    .where(and(eq(entries.tournamentId, tournamentId), which))
    .returning()
  for (const ids of inBatches(ended.map(({ id }) => id))) {
    await tx.update(lineups).set({ active: false }).where(inArray(lineups.entryId, ids))
  }
  return ended
}

const takesPayments = (ctx: Context, tx: Tx, tournament: Tournament, wildCard: boolean) =>
  isApproved({ ...ctx, db: tx }, tournament, feeFor(tournament, wildCard))

/** An entry that could not pay for its offer, since the approval for paid entry had gone, keeps its place in line. */
async function returnUnpayableOffers(ctx: Context, tx: Tx, tournament: Tournament, wildCard: boolean, now: Date) {
  if (tournament.drawnAt || (await takesPayments(ctx, tx, tournament, wildCard))) return
  const ofKind = and(eq(entries.tournamentId, tournament.id), eq(entries.wildCard, wildCard))
  await tx
    .update(entries)
    .set({ status: 'waitlisted', offeredAt: null, holdExpiresAt: null })
    .where(and(ofKind, expiredHold(now), isNotNull(entries.offeredAt)))
}

async function endExpiredHolds(ctx: Context, tx: Tx, { id, name }: Tournament, now: Date): Promise<void> {
  const missedOffers = await endEntries(tx, id, and(expiredHold(now), isNotNull(entries.offeredAt)))
  await endEntries(tx, id, expiredHold(now))
  await notifyEntrants(ctx, tx, missedOffers, (entry) => ({
    kind: 'entry',
    subject: msg('Your offer of a slot in {tournament} has run out', { tournament: name }),
    text: msg('{team} did not take its slot in {tournament} in time, so it is off the waiting list', {
      team: entry.name,
      tournament: name,
    }),
    path: tournamentPath(id),
  }))
}

/**
 * Ends the holds that have run out, offers what is free to the waiting list, and counts what is left. Whatever frees
 * or takes a seat calls it, under the tournament's lock, so a newcomer never passes the line. Wild cards have seats
 * and a line of their own, and `wildCard` says which count is wanted. After the first draw nothing is offered, since the
 * staff then choose who comes in, and where. Nor is a seat offered that the organization is not approved to charge for.
 */
export async function offerAndCountFreeSeats(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  wildCard = false,
): Promise<number> {
  const now = ctx.clock()
  const countsByKind = await tx
    .select({
      wild: entries.wildCard,
      taken: howMany(seated(now)),
      expired: howMany(expiredHold(now)),
      inLine: howMany(waiting),
    })
    .from(entries)
    .where(and(eq(entries.tournamentId, tournament.id), or(eq(entries.entersAt, 1), eq(entries.wildCard, true))))
    .groupBy(entries.wildCard)
  const withExpired = countsByKind.filter(({ expired }) => expired > 0)
  for (const { wild } of withExpired) await returnUnpayableOffers(ctx, tx, tournament, wild, now)
  if (withExpired.length > 0) await endExpiredHolds(ctx, tx, tournament, now)
  const seatsOf = (wild: boolean) => (wild ? tournament.wildCardSlots : tournament.slots)
  let free = seatsOf(wildCard)
  for (const { wild, taken, inLine } of countsByKind) {
    const offers = tournament.drawnAt ? 0 : Math.max(0, Math.min(seatsOf(wild) - taken, inLine))
    const isOffered = offers > 0 && (await takesPayments(ctx, tx, tournament, wild))
    if (isOffered) await offerSeats(ctx, tx, tournament, wild, offers)
    // Seats that wait to be offered are the line's too.
    if (wild === wildCard) free -= taken + offers
  }
  return free
}

async function offerSeats(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  wildCard: boolean,
  seats: number,
): Promise<void> {
  const now = ctx.clock()
  const { id } = tournament
  const offerSeconds = offerSecondsOf(ctx, tournament)
  const nextInLine = tx
    .select({ id: entries.id })
    .from(entries)
    .where(and(eq(entries.tournamentId, id), eq(entries.wildCard, wildCard), waiting))
    .orderBy(entries.sequence)
    .limit(seats)
  const offered = await tx
    .update(entries)
    .set({ status: 'held', offeredAt: now, holdExpiresAt: secondsAfter(now, offerSeconds) })
    .where(inArray(entries.id, nextInLine))
    .returning()
  await notifyOfOffers(ctx, tx, tournament, offered, offerSeconds)
}

/** Holds a seat for one entry of the waiting list, which the staff have picked. Gives when the hold ends. */
export async function offerSeat(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry): Promise<Date> {
  const now = ctx.clock()
  const offerSeconds = offerSecondsOf(ctx, tournament)
  const holdExpiresAt = secondsAfter(now, offerSeconds)
  await tx.update(entries).set({ status: 'held', offeredAt: now, holdExpiresAt }).where(eq(entries.id, entry.id))
  await notifyOfOffers(ctx, tx, tournament, [entry], offerSeconds)
  return holdExpiresAt
}

async function notifyOfOffers(ctx: Context, tx: Tx, { id, name }: Tournament, offered: Entry[], offerSeconds: number) {
  const minutes = Math.ceil(offerSeconds / 60)
  await notifyEntrants(ctx, tx, offered, (entry) => ({
    kind: 'entry',
    subject: msg('A slot is free in {tournament}', { tournament: name }),
    text: msg(
      'A slot in {tournament} is held for {team}. Take it within {minutes, plural, one {# minute} other {# minutes}}, or it goes to the next in line',
      { tournament: name, team: entry.name, minutes },
    ),
    path: tournamentPath(id),
  }))
}

const holdingOrWaiting = inArray(entries.status, ['held', 'waitlisted'])

/** For when no seat can be had any more. Gives the entries that were holding or waiting. */
export function closeRegistration(tx: Tx, tournamentId: Id<'tournament'>): Promise<Entry[]> {
  return endEntries(tx, tournamentId, holdingOrWaiting)
}

/** The same for the first draw, but the waiting list stays, and an offer that was not taken goes back into it. */
export async function closeAllButWaitingList(tx: Tx, tournamentId: Id<'tournament'>, now: Date): Promise<Entry[]> {
  const wasOffered = and(seated(now), isNotNull(entries.offeredAt), eq(entries.wildCard, false))
  await tx
    .update(entries)
    .set({ status: 'waitlisted', offeredAt: null, holdExpiresAt: null })
    .where(and(eq(entries.tournamentId, tournamentId), eq(entries.status, 'held'), wasOffered))
  const cannotStay = or(eq(entries.status, 'held'), eq(entries.wildCard, true))
  return endEntries(tx, tournamentId, and(holdingOrWaiting, cannotStay))
}

/** For the end of the first stage. */
export async function endWaitingList(ctx: Context, tx: Tx, { id, name }: Tournament): Promise<void> {
  const leftOut = await closeRegistration(tx, id)
  await notifyEntrants(ctx, tx, leftOut, (entry) => ({
    kind: 'entry',
    text: msg('The waiting list of {tournament} has closed, and {team} did not get a slot', {
      tournament: name,
      team: entry.name,
    }),
    path: tournamentPath(id),
  }))
}

function withExpiredHolds({ db, clock }: Context) {
  return db.selectDistinct({ id: entries.tournamentId }).from(entries).where(expiredHold(clock()))
}

/** A hold ends by the clock alone, but someone has to tell the next in line. */
export const passOnExpiredHolds: Task = {
  name: 'passing on holds',
  due: withExpiredHolds,
  async run(ctx) {
    const due = await withExpiredHolds(ctx)
    for (const { id } of due) {
      await ctx.db.transact(async (tx) => {
        const tournament = await lockTournament(tx, id)
        await offerAndCountFreeSeats(ctx, tx, tournament)
      })
    }
  },
}

import { and, eq, ne } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { queuePosts } from '#hosting/discord/index.ts'
import { entries, entriesWhere, notifyEntrants } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lobbies } from '#hosting/series/index.ts'
import { invalidatePages, lockTournament, type Tournament, tournaments } from '#hosting/tournaments/index.ts'
import { countPayouts, withdrawPrizes } from '#money/prizes/index.ts'
import { booksOf } from '#money/settlements/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { removePlacements } from '#play/placements/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isScrim, RESULTS_SECONDS } from '#rules/scrims.ts'
import { shownReason } from '#rules/shown-reasons.ts'
import { involvesNoMoney } from '#rules/terms.ts'

const FREE_SCRIM_REOPEN_SECONDS = 7 * 86_400

/** The site ends one by the clock, with or without its results. Anything else waits for its staff. */
const isFreeScrim = (tournament: Tournament) => isScrim(tournament) && involvesNoMoney(tournament)

const wasReopened = ({ reopenings }: Tournament) => reopenings.length > 0

function requireReopenable(tournament: Tournament, now: Date): void {
  if (tournament.cancelledAt) throw new Refusal('reopen_cancelled')
  if (!tournament.completedAt) throw new Refusal('reopen_unfinished')
  const isOld = now >= secondsAfter(tournament.startsAt, FREE_SCRIM_REOPEN_SECONDS)
  if (isFreeScrim(tournament) && isOld) throw new Refusal('cannot_reopen')
}

const confirmed = eq(entries.status, 'confirmed')

export async function describeReopening(db: Db, tournament: Tournament, now: Date): Promise<Words[]> {
  requireReopenable(tournament, now)
  const entrants = await db.$count(entries, and(eq(entries.tournamentId, tournament.id), confirmed))
  const { sent, unsent } = await countPayouts(db, tournament.id)
  const { owed, settled } = await booksOf(db, tournament.id)
  const effects = [
    isFreeScrim(tournament)
      ? msg('Results can be posted and corrected for 12 hours, and then it finishes by itself')
      : msg('Results can be corrected until you finish it again'),
    msg('The reason goes on the public page, and to {entrants, plural, one {# entry} other {# entries}}', { entrants }),
  ]
  if (unsent > 0) {
    effects.push(
      msg(
        'It puts {unsent, plural, one {# unsent prize} other {# unsent prizes}} on hold, to be worked out again. If you have sent any, record that first',
        { unsent },
      ),
    )
  }
  if (sent > 0)
    effects.push(
      msg('It keeps {sent, plural, one {# transfer} other {# transfers}} on the record, and will show any difference', {
        sent,
      }),
    )
  if (owed > 0)
    effects.push(
      msg('The {owed} of entry fees that you are owed waits until you finish again', { owed: formatMoney(owed) }),
    )
  if (sent > 0 || settled > 0)
    effects.push(msg('You must finish it again: money has been paid out, so the tournament cannot be cancelled'))
  return effects
}

/** Takes the finish back. One that is reopened already stays as it is. Gives what to tell the caller. */
export function reopenTournament(ctx: Context, id: Id<'tournament'>, reason: string): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, id)
    const { completedAt, cancelledAt } = tournament
    const now = ctx.clock()
    if (wasReopened(tournament) && !completedAt && !cancelledAt) return msg('It is reopened already')
    requireReopenable(tournament, now)

    const reopenings = [...tournament.reopenings, { at: now.toISOString(), reason }]
    // Being unfinished again would otherwise put it back on the site's banner.
    await tx.update(tournaments).set({ completedAt: null, reopenings, featuredAt: null }).where(eq(tournaments.id, id))
    await removePlacements(tx, id)
    if (isFreeScrim(tournament)) {
      await tx
        .update(lobbies)
        .set({ step: 'finish', dueAt: secondsAfter(now, RESULTS_SECONDS) })
        .where(and(eq(lobbies.tournamentId, id), ne(lobbies.step, 'close')))
    }
    const news = {
      kind: 'entry',
      text: msg('{tournament} is reopened, so its table may change: {reason}', {
        tournament: tournament.name,
        reason: shownReason(reason),
      }),
      path: tournamentPath(id),
      ...(!isFreeScrim(tournament) && { subject: msg('{tournament} is reopened', { tournament: tournament.name }) }),
    } as const
    await notifyEntrants(ctx, tx, await entriesWhere(tx, id, confirmed), () => news)
    await queuePosts(ctx, tx, tournament, 'reopening')
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Reopened {tournament}: {reason}', { tournament: tournament.name, reason: shownReason(reason) }),
    )
    await invalidatePages(ctx, tx, id, 'standings')
    return isFreeScrim(tournament) ? msg('Reopened for 12 hours') : msg('Reopened until you finish it again')
  })
}

/** Whoever heard of a reopening hears of its end, which also takes a prize that has not changed off hold. */
export async function tellOfSecondFinish(ctx: Context, tx: Tx, tournament: Tournament): Promise<void> {
  if (!wasReopened(tournament)) return
  const { id } = tournament
  const text = msg('{tournament} is finished again, and its table is final', { tournament: tournament.name })
  const news = { kind: 'entry', text, path: tournamentPath(id) } as const
  await notifyEntrants(ctx, tx, await entriesWhere(tx, id, confirmed), () => news)
}

/** Before a cancellation, which refunds every fee and awards nothing. So no money may have been paid out. */
export async function undoEarlierFinish(ctx: Context, tx: Tx, tournament: Tournament): Promise<void> {
  if (!wasReopened(tournament)) return
  const { settled } = await booksOf(tx, tournament.id)
  if (settled > 0) throw new Refusal('cancel_after_settlement', { amount: formatMoney(settled) })
  await withdrawPrizes(ctx, tx, tournament)
}

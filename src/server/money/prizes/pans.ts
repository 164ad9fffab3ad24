import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import { notFound } from '#contract/not-found.ts'
import type { PanCard } from '#contract/prizes.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange, staffIds } from '#hosting/organizations/index.ts'
import { lockTournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { moneyTabPath, PRIZES_PATH } from '#rules/paths.ts'
import { prizeName, titleOf } from '#rules/prizes.ts'
import { getPayout, openPan } from './queries.ts'
import { payouts } from './tables.ts'

async function payeeOf(tx: Tx, tournamentId: Id<'tournament'>, payoutId: Id<'payout'>): Promise<Id<'user'>> {
  const payout = await getPayout(tx, payoutId)
  if (payout.tournamentId !== tournamentId) throw notFound('prize')
  if (!payout.payeeId) throw new Refusal('pan_without_account')
  return payout.payeeId
}

/** Asks the winner of one payout, or else every winner with an account. Nobody is asked twice. Answers how many were. */
export function askForPans(ctx: Context, tournamentId: Id<'tournament'>, payoutId?: Id<'payout'>): Promise<number> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId)
    const onlyPayeeId = payoutId && (await payeeOf(tx, tournamentId, payoutId))
    const ofPayees = onlyPayeeId ? eq(payouts.payeeId, onlyPayeeId) : isNotNull(payouts.payeeId)
    const asked = await tx
      .update(payouts)
      .set({ panAskedAt: ctx.clock() })
      .where(and(eq(payouts.tournamentId, tournamentId), ofPayees, isNull(payouts.panAskedAt)))
      .returning({ payeeId: payouts.payeeId })
    const payeeIds = [...new Set(asked.flatMap(({ payeeId }) => payeeId ?? []))]
    if (payeeIds.length === 0) return 0
    await notify(ctx, tx, payeeIds, {
      kind: 'prize',
      subject: msg('Give your PAN for your prize'),
      text: msg(
        'The organizer of {tournament} asks for your PAN, to file the tax on your prize. Give it on your Prizes page',
        { tournament: tournament.name },
      ),
      path: PRIZES_PATH,
    })
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Asked {count, plural, one {# winner} other {# winners}} for a PAN', { count: payeeIds.length }),
    )
    return payeeIds.length
  })
}

/** For all that the winner has in the tournament. Tax is filed months later, so a confirmed payout takes it too. */
export function givePan(ctx: Context, id: Id<'payout'>, card: PanCard): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getPayout(tx, id)
    const tournament = await lockTournament(tx, tournamentId)
    const payout = await getPayout(tx, id)
    if (!payout.panAskedAt || !payout.payeeId) throw new Refusal('pan_not_asked')
    const earlier = openPan(ctx.secrets, payout)
    if (earlier.pan === card.pan && earlier.nameOnPan === card.nameOnPan) return
    await tx
      .update(payouts)
      .set({ sealedPan: ctx.secrets.seal('pan', card) })
      .where(and(eq(payouts.tournamentId, tournamentId), eq(payouts.payeeId, payout.payeeId)))
    const prize = prizeName(titleOf(payout))
    const text = earlier.pan
      ? msg('The PAN for the {prize} prize of {tournament} has changed', { prize, tournament: tournament.name })
      : msg('The PAN for the {prize} prize of {tournament} has been given', { prize, tournament: tournament.name })
    const admins = await staffIds(tx, tournament.organizationId)
    await notify(ctx, tx, admins, { kind: 'prize', subject: text, text, path: moneyTabPath(tournamentId) })
  })
}

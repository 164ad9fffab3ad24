import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange, staffIds } from '#hosting/organizations/index.ts'
import { lockTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { getUser, warnOwner } from '#people/accounts/index.ts'
import { alertOperators, notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { moneyTabPath, PRIZES_PATH } from '#rules/paths.ts'
import { prizeName, titleOf } from '#rules/prizes.ts'
import { sentences } from '#rules/sentences.ts'
import { getPayout, type Payout } from './queries.ts'
import { payouts } from './tables.ts'
import { decidePaidTo, openUpiIds, replaceUpiId } from './upi-ids.ts'

interface LockedPayout {
  tx: Tx
  payout: Payout
  tournament: Tournament
  /** "the Winner prize of Harvest Cup" */
  prize: Words
  tellStaff(subject: Words, text?: Words): Promise<void>
}

/** One step on the way from owed to confirmed, after which nothing changes a payout. */
function changePayout(
  ctx: Context,
  id: Id<'payout'>,
  decide: (locked: LockedPayout) => Promise<Partial<Payout>>,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getPayout(tx, id)
    const tournament = await lockTournament(tx, tournamentId)
    const payout = await getPayout(tx, id)
    if (payout.status === 'confirmed') throw new Refusal('payout_confirmed')
    async function tellStaff(subject: Words, text = subject): Promise<void> {
      const admins = await staffIds(tx, tournament.organizationId)
      await notify(ctx, tx, admins, {
        kind: 'prize',
        subject,
        text,
        path: moneyTabPath(tournament.id),
      })
    }
    const prize = msg('the {prize} prize of {tournament}', {
      prize: prizeName(titleOf(payout)),
      tournament: tournament.name,
    })
    const changes = await decide({ tx, payout, tournament, prize, tellStaff })
    await tx.update(payouts).set(changes).where(eq(payouts.id, id))
  })
}

export function giveUpiId(ctx: Context, id: Id<'payout'>, upiId: string): Promise<void> {
  return changePayout(ctx, id, async ({ tx, payout, prize, tellStaff }) => {
    if (payout.status === 'sent') throw new Refusal('payout_sent')
    await tellStaff(
      payout.sealedUpiId
        ? msg('The UPI id for {prize} has changed', { prize })
        : msg('The UPI id for {prize} has been given', { prize }),
    )
    const payee = await getUser(tx, payout.payeeId ?? '')
    await warnOwner(ctx, tx, payee, msg('A UPI id was given for {prize}', { prize }))
    return replaceUpiId(ctx.secrets, payout, upiId)
  })
}

type Transfer = Parsed<'PUT /payouts/:id/transfer', 'body'>

/** A transfer in place of one that did not arrive is for what is due now, which a reopening may have lowered. */
function amountsFor({ status, reference, gross, overpaid }: Payout, transfer: Transfer) {
  const isSentAnew = status === 'disputed' && transfer.reference !== reference && overpaid < gross
  return isSentAnew ? { gross: gross - overpaid, overpaid: 0 } : { gross, overpaid }
}

export function recordTransfer(ctx: Context, id: Id<'payout'>, { replaces, paidTo: named, ...transfer }: Transfer) {
  return changePayout(ctx, id, async ({ tx, payout, tournament, prize }) => {
    const { payeeId, sealedUpiId, status, reference } = payout
    const isSameTransfer = transfer.reference === reference
    const paidTo = decidePaidTo(ctx.secrets, payout, named, status === 'sent' || isSameTransfer)
    const isSameId = paidTo === openUpiIds(ctx.secrets, payout).paidTo
    const isRepeat = status === 'sent' && isSameTransfer && isSameId && transfer.withheld === payout.withheld
    if (isRepeat) return { status }
    if (reference && replaces !== undefined && replaces !== reference)
      throw new Refusal('payout_recorded', { reference })
    if (status !== 'sent' && !tournament.completedAt) throw new Refusal('payout_on_hold')
    if (payeeId && !sealedUpiId) throw new Refusal('upi_missing')
    const { gross, overpaid } = amountsFor(payout, transfer)
    if (transfer.withheld >= gross) throw new Refusal('withheld_too_much', { gross: formatMoney(gross) }).at('withheld')
    const net = formatMoney(gross - transfer.withheld)
    const sent = paidTo
      ? msg('{net} was sent to {paidTo} for {prize}, as {reference}', {
          net,
          paidTo,
          prize,
          reference: transfer.reference,
        })
      : msg('{net} was sent for {prize}, as {reference}', { net, prize, reference: transfer.reference })
    const tax = msg('That is {gross}, less {withheld} that the organizer withheld as tax', {
      gross: formatMoney(gross),
      withheld: formatMoney(transfer.withheld),
    })
    const parts = transfer.withheld > 0 ? [sent, tax] : [sent]
    await notify(ctx, tx, payeeId ? [payeeId] : [], {
      kind: 'prize',
      subject: msg('Your prize has been sent'),
      text: sentences([...parts, msg('Say whether it arrived')]),
      path: PRIZES_PATH,
    })
    const logged = reference
      ? msg('Recorded {reference} as the transfer of {prize}, in place of {earlierReference}', {
          reference: transfer.reference,
          prize,
          earlierReference: reference,
        })
      : msg('Recorded the transfer of {prize}', { prize })
    await logChange(ctx, tx, tournament, logged)
    const sealedPaidTo = paidTo && ctx.secrets.seal('upi', paidTo)
    return { ...transfer, sealedPaidTo, gross, overpaid, status: 'sent', sentAt: ctx.clock() }
  })
}

export function confirmPayout(ctx: Context, id: Id<'payout'>): Promise<void> {
  return changePayout(ctx, id, async ({ payout, prize, tellStaff }) => {
    if (!payout.sentAt) throw new Refusal('payout_not_sent')
    await tellStaff(msg('The winner has confirmed {prize}', { prize }))
    return { status: 'confirmed', confirmedAt: ctx.clock(), disputedBecause: null }
  })
}

/** Also open to a winner for whom no transfer is ever recorded. */
export function disputePayout(ctx: Context, id: Id<'payout'>, reason: string): Promise<void> {
  return changePayout(ctx, id, async ({ tx, payout, prize, tellStaff }) => {
    if (payout.overpaid === payout.gross) throw new Refusal('payout_not_due')
    if (!payout.sealedUpiId) throw new Refusal('upi_missing')
    if (payout.status !== 'disputed') {
      const text = msg('The winner disputes {prize}: {reason}', { prize, reason })
      await tellStaff(msg('The winner disputes {prize}', { prize }), text)
      await alertOperators(ctx, tx, msg('A prize is disputed'), text)
    }
    return { status: 'disputed', disputedBecause: reason }
  })
}

import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { staffIds } from '#hosting/organizations/index.ts'
import { isOver, lockTournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { refuseDuplicate } from '#platform/db/rows.ts'
import { payableNow } from '#rules/chargebacks.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { moneyTabPath } from '#rules/paths.ts'
import { bookInLedger } from '../ledger/index.ts'
import { booksOf } from './balances.ts'

type Settlement = Parsed<'POST /tournaments/:id/settlements', 'body'>

function describeSettlement(name: string, { amount, reference, accountEnding }: Settlement): Words {
  const moved = formatMoney(Math.abs(amount))
  if (amount < 0)
    return msg('{amount} for {tournament} was received from you, as {reference}', {
      amount: moved,
      tournament: name,
      reference,
    })
  if (accountEnding)
    return msg('{amount} for {tournament} was sent to the account ending in {accountEnding}, as {reference}', {
      amount: moved,
      tournament: name,
      accountEnding,
      reference,
    })
  return msg('{amount} for {tournament} was sent to your bank, as {reference}', {
    amount: moved,
    tournament: name,
    reference,
  })
}

/** The operator makes the transfer at their bank. This only books it. An amount below 0 came from the organization. */
export async function recordSettlement(ctx: Context, tx: Tx, id: Id<'tournament'>, settlement: Settlement) {
  const { amount, reference } = settlement
  const tournament = await lockTournament(tx, id)
  if (!isOver(tournament)) throw new Refusal('not_over_yet')
  const { owed, held } = await booksOf(tx, id)
  if (amount < Math.min(owed, 0) || amount > Math.max(owed, 0)) {
    const name = owed < 0 ? 'more_than_it_owes' : 'more_than_owed'
    throw new Refusal(name, { amount: formatMoney(Math.abs(owed)) }).at('amount')
  }
  const payable = payableNow({ owed, held })
  if (amount > payable) {
    throw new Refusal('held_for_chargebacks', { held: formatMoney(held), amount: formatMoney(payable) }).at('amount')
  }
  const kind = amount > 0 ? ('settlement' as const) : ('recovery' as const)
  const moved = Math.abs(amount)
  await bookInLedger(tx, ctx.clock(), [{ tournamentId: id, kind, reference, amount: moved }]).catch(
    refuseDuplicate(new Refusal('reference_used').at('reference')),
  )
  const admins = await staffIds(tx, tournament.organizationId)
  await notify(ctx, tx, admins, {
    kind: 'site',
    subject: msg('A settlement for {tournament}', { tournament: tournament.name }),
    text: describeSettlement(tournament.name, settlement),
    path: moneyTabPath(id),
  })
  return tournament
}

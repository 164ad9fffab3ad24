import { type Entry, requiredCheckIn } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { News } from '#people/notifications/index.ts'
import { msg, timeOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { receiptPath } from '#rules/paths.ts'
import { sentences } from '#rules/sentences.ts'
import type { Payment } from './queries.ts'

function describeCheckIn(tournament: Tournament, entry: Entry): Words[] {
  const checkIn = requiredCheckIn(tournament, entry)
  if (!checkIn || entry.checkedInAt) return []
  const opens = timeOf(checkIn.opensAt, tournament.timeZone)
  const closes = timeOf(checkIn.closesAt, tournament.timeZone)
  return [msg('Check in between {opens} and {closes}, or you lose the slot', { opens, closes })]
}

/** For the payer of an entry that has just got its seat, with what it still needs to keep that. */
export function newsOfPayment(tournament: Tournament, entry: Entry, payment: Payment): News {
  const { name } = tournament
  const fee = formatMoney(payment.amount)
  const seated = entry.slot
    ? msg('Your {fee} for {tournament} is paid, and slot {slot} is yours', { fee, tournament: name, slot: entry.slot })
    : msg('Your {fee} for {tournament} is paid, and the slot is yours', { fee, tournament: name })
  const standing = entry.pending
    ? msg(
        'Your {fee} for {tournament} is paid. The organizer has yet to approve your entry, and if it is rejected you get it all back',
        { fee, tournament: name },
      )
    : seated
  return {
    kind: 'entry',
    isReceipt: true,
    subject: entry.pending
      ? msg('Your entry in {tournament} is paid, and waits for approval', { tournament: name })
      : msg('Your slot in {tournament} is confirmed', { tournament: name }),
    text: sentences([standing, ...describeCheckIn(tournament, entry), msg('Here is the receipt')]),
    path: receiptPath(payment.gatewayPaymentId),
  }
}

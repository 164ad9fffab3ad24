import { isDeepStrictEqual } from 'node:util'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { News } from '#people/notifications/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { PRIZES_PATH, tournamentPath } from '#rules/paths.ts'
import { describePrizes, prizeKey, prizeName, titleOf } from '#rules/prizes.ts'
import { sentences } from '#rules/sentences.ts'
import type { Payout } from './queries.ts'
import type { Recipient } from './recipients.ts'
import type { Winner } from './winners.ts'

/** Where a finish leaves one recipient. */
export interface Outcome {
  recipient: Recipient
  added: Pick<Payout, 'rank' | 'awardName' | 'shared' | 'gross' | 'sealedUpiId'>[]
  sent: number
  /** The part of `sent` that the winner says did not arrive. */
  disputed: number
  owed: number
  overpaid: number
}

type AddressedNews = News & { userId: Id<'user'> }

const described = (winners: Winner[]) =>
  describePrizes(winners.map((winner) => ({ ...titleOf(winner), amount: winner.amount })))

function isUnchanged({ holds, held }: Recipient): boolean {
  const markOf = (winner: Winner) => `${prizeKey(titleOf(winner))} ${winner.shared} ${winner.amount}`
  const marks = (winners: Winner[]) => winners.map(markOf).sort()
  return isDeepStrictEqual(marks(holds), marks(held))
}

function describeHolding({ name, holds, held }: Recipient): Words {
  if (holds.length === 0) return msg('{name} no longer wins {prizes}', { name, prizes: described(held) })
  if (held.length === 0) return msg('{name} now wins {prizes}', { name, prizes: described(holds) })
  return msg('{name} now wins {prizes}, in place of {earlierPrizes}', {
    name,
    prizes: described(holds),
    earlierPrizes: described(held),
  })
}

function describeBalance({ sent, owed, overpaid }: Outcome): Words {
  const before = formatMoney(sent)
  if (owed > 0) return msg('{sent} has been sent, so {owed} is still owed', { sent: before, owed: formatMoney(owed) })
  if (overpaid > 0)
    return msg('{sent} has been sent, so {overpaid} is overpaid', { sent: before, overpaid: formatMoney(overpaid) })
  return msg('{sent} has been sent, so nothing more is owed', { sent: before })
}

function describeDisputedBalance({ recipient, sent, disputed }: Outcome): Words {
  const won = recipient.holds.reduce((sum, { amount }) => sum + amount, 0)
  const missing = won - (sent - disputed)
  const inDoubt = formatMoney(disputed)
  if (missing <= 0)
    return msg('Of what was sent, {disputed} is disputed. Nothing more is owed, even if it did not arrive', {
      disputed: inDoubt,
    })
  return msg('Of what was sent, {disputed} is disputed. If it did not arrive, {missing} is still owed', {
    disputed: inDoubt,
    missing: formatMoney(missing),
  })
}

/** Undefined for a recipient who holds what they held. */
export function describeChange(outcome: Outcome): Words | undefined {
  const { recipient, sent, disputed } = outcome
  if (isUnchanged(recipient)) return undefined
  const holding = describeHolding(recipient)
  if (disputed > 0) return sentences([holding, describeDisputedBalance(outcome)])
  return sent > 0 ? sentences([holding, describeBalance(outcome)]) : holding
}

function newsOfWins(tournament: Tournament, { recipient: { name, payeeId }, added }: Outcome): AddressedNews[] {
  if (!payeeId) return []
  return added.map((payout) => {
    const prize = prizeName(titleOf(payout))
    const amount = formatMoney(payout.gross)
    return {
      userId: payeeId,
      kind: 'prize',
      subject: msg('You won {amount} in {tournament}', { amount, tournament: tournament.name }),
      text: msg('{name} won the {prize} prize of {amount} in {tournament}. Give your UPI id to get it', {
        name,
        prize,
        amount,
        tournament: tournament.name,
      }),
      path: PRIZES_PATH,
    }
  })
}

function newsForPayees(tournament: Tournament, outcome: Outcome): AddressedNews[] {
  const { payeeId, payouts, held, holds } = outcome.recipient
  const isNewWinner = held.length === 0 && outcome.sent === 0
  const change = describeChange(outcome)
  // Without a change, a payout is new only where it has passed to another payee.
  if (isNewWinner || !change) return newsOfWins(tournament, outcome)

  const parts: Words[] = [msg('The prizes of {tournament} have changed', { tournament: tournament.name }), change]
  if (payeeId && outcome.added.some(({ sealedUpiId }) => !sealedUpiId)) parts.push(msg('Give your UPI id to be paid'))
  const news = {
    kind: 'prize',
    subject: msg('Your prize in {tournament} has changed', { tournament: tournament.name }),
    text: sentences(parts),
    path: holds.length > 0 || outcome.sent > 0 ? PRIZES_PATH : tournamentPath(tournament.id),
  } as const
  const readers = new Set([payeeId, ...payouts.map((payout) => payout.payeeId)])
  return [...readers].flatMap((userId) => (userId ? { ...news, userId } : []))
}

/** They hear what the team has won, and nothing of its transfers. */
function newsForTeamMates(tournament: Tournament, recipient: Recipient): AddressedNews[] {
  if (isUnchanged(recipient)) return []
  const { name, holds, held, teamMateIds } = recipient
  const text =
    held.length === 0
      ? msg("{name} won {prizes} in {tournament}. The organizer pays it to the team's leader", {
          name,
          prizes: described(holds),
          tournament: tournament.name,
        })
      : msg('The prizes of {tournament} have changed. {holding}', {
          tournament: tournament.name,
          holding: describeHolding(recipient),
        })
  return teamMateIds.map((userId) => ({ userId, kind: 'prize', text, path: tournamentPath(tournament.id) }))
}

export function newsFor(tournament: Tournament, outcome: Outcome): AddressedNews[] {
  const forPayees = newsForPayees(tournament, outcome)
  const isTold = (userId: Id<'user'>) => forPayees.some((news) => news.userId === userId)
  const forTeamMates = newsForTeamMates(tournament, outcome.recipient).filter(({ userId }) => !isTold(userId))
  return [...forPayees, ...forTeamMates]
}

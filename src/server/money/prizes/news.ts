import { isDeepStrictEqual } from 'node:util'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { News } from '#people/notifications/index.ts'
import type { Id } from '#rules/ids.ts'
import { formatMoney } from '#rules/money.ts'
import { PRIZES_PATH, tournamentPath } from '#rules/paths.ts'
import { describePrizes, prizeKey, prizeName, titleOf } from '#rules/prizes.ts'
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

function describeHolding({ name, holds, held }: Recipient): string {
  if (holds.length === 0) return `${name} no longer wins ${described(held)}`
  if (held.length === 0) return `${name} now wins ${described(holds)}`
  return `${name} now wins ${described(holds)}, in place of ${described(held)}`
}

function describeBalance({ sent, owed, overpaid }: Outcome): string {
  const before = formatMoney(sent)
  if (owed > 0) return `${before} has been sent, so ${formatMoney(owed)} is still owed`
  if (overpaid > 0) return `${before} has been sent, so ${formatMoney(overpaid)} is overpaid`
  return `${before} has been sent, so nothing more is owed`
}

function describeDisputedBalance({ recipient, sent, disputed }: Outcome): string {
  const won = recipient.holds.reduce((sum, { amount }) => sum + amount, 0)
  const missing = won - (sent - disputed)
  const inDoubt = formatMoney(disputed)
  if (missing <= 0) return `Of what was sent, ${inDoubt} is disputed. Nothing more is owed, even if it did not arrive`
  return `Of what was sent, ${inDoubt} is disputed. If it did not arrive, ${formatMoney(missing)} is still owed`
}

/** Undefined for a recipient who holds what they held. */
export function describeChange(outcome: Outcome): string | undefined {
  const { recipient, sent, disputed } = outcome
  if (isUnchanged(recipient)) return undefined
  const holding = describeHolding(recipient)
  if (disputed > 0) return `${holding}. ${describeDisputedBalance(outcome)}`
  return sent > 0 ? `${holding}. ${describeBalance(outcome)}` : holding
}

function newsOfWins(tournament: Tournament, { recipient: { name, payeeId }, added }: Outcome): AddressedNews[] {
  if (!payeeId) return []
  return added.map((payout) => {
    const prize = prizeName(titleOf(payout))
    const amount = formatMoney(payout.gross)
    return {
      userId: payeeId,
      kind: 'prize',
      subject: `You won ${amount} in ${tournament.name}`,
      text: `${name} won the ${prize} prize of ${amount} in ${tournament.name}. Give your UPI id to get it`,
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

  const sentences = [`The prizes of ${tournament.name} have changed`, change]
  if (payeeId && outcome.added.some(({ sealedUpiId }) => !sealedUpiId)) sentences.push('Give your UPI id to be paid')
  const news = {
    kind: 'prize',
    subject: `Your prize in ${tournament.name} has changed`,
    text: sentences.join('. '),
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
      ? `${name} won ${described(holds)} in ${tournament.name}. The organizer pays it to the team's leader`
      : `The prizes of ${tournament.name} have changed. ${describeHolding(recipient)}`
  return teamMateIds.map((userId) => ({ userId, kind: 'prize', text, path: tournamentPath(tournament.id) }))
}

export function newsFor(tournament: Tournament, outcome: Outcome): AddressedNews[] {
  const forPayees = newsForPayees(tournament, outcome)
  const isTold = (userId: Id<'user'>) => forPayees.some((news) => news.userId === userId)
  const forTeamMates = newsForTeamMates(tournament, outcome.recipient).filter(({ userId }) => !isTold(userId))
  return [...forPayees, ...forTeamMates]
}

import { msg, type Words } from './messages.ts'
import { amountFor, inPrizeOrder, type Prize, prizeName } from './prizes.ts'

/** The gateway moves nothing smaller, as a fee or as a refund. */
export const LEAST_PAISE = 100

export const REFUND_CAUSES = [
  'no_slot',
  'paid_twice',
  'wrong_amount',
  'withdrawn',
  'rejected',
  'cancelled',
  'at_gateway',
  'no_show',
] as const
export const REFUND_REASONS: Record<RefundCause, Words> = {
  no_slot: msg('The payment came after its slot had gone'),
  paid_twice: msg('The entry was paid for twice'),
  wrong_amount: msg('The payment did not match the entry fee'),
  withdrawn: msg('The entry withdrew'),
  rejected: msg('The organizer rejected or replaced the entry'),
  no_show: msg('The entry did not check in'),
  cancelled: msg('The tournament was cancelled'),
  at_gateway: msg('The payment had been sent back before it got a slot'),
}

export type RefundCause = (typeof REFUND_CAUSES)[number]

/** What a tournament promises about money. */
export interface Terms {
  entryFee: number
  prizePool: readonly Prize[]
  /** The share of the fee that a withdrawal gets back. */
  refundPercent: number
  /** How long before the event's start that offer ends. */
  refundHours: number
}

type RefundTerms = Pick<Terms, 'refundPercent' | 'refundHours'> & { startsAt: Date | string }

export function refundDeadline({ startsAt, refundHours }: RefundTerms): Date {
  return new Date(new Date(startsAt).getTime() - refundHours * 3_600_000)
}

/** What comes back of `paid` to someone who withdraws at `now`. Rounding favours them. */
export function refundOnWithdrawal(terms: RefundTerms, paid: number, now: Date): number {
  if (terms.refundPercent === 0 || now >= refundDeadline(terms)) return 0
  return Math.min(paid, Math.max(LEAST_PAISE, Math.ceil((paid * terms.refundPercent) / 100)))
}

/** How long those who paid may leave with everything, after a large change. */
export const FULL_REFUND_HOURS = 48

/** `refundOnWithdrawal` for someone who may have been offered everything back, since the tournament has changed. */
export function refundWithOffer(terms: RefundTerms, paid: number, fullRefundUntil: Date | null, now: Date): number {
  return isOfferOpen(fullRefundUntil, now) ? paid : refundOnWithdrawal(terms, paid, now)
}

export const isOfferOpen = (fullRefundUntil: Date | null, now: Date) =>
  fullRefundUntil !== null && now < fullRefundUntil

/** The first of the terms that would be worse for a player, as its field and the refusal's words. */
export function worsened(before: Terms, after: Terms): [field: string, why: Words] | undefined {
  if (after.entryFee > before.entryFee) return ['entryFee', msg('Players have entered, so the entry fee cannot go up')]
  const cut = inPrizeOrder(before.prizePool).find((prize) => amountFor(after.prizePool, prize) < prize.amount)
  if (cut)
    return [
      `prizePool.${cut.rank}`,
      msg('Players have entered, so the {prize} prize cannot go down', { prize: prizeName(cut) }),
    ]
  if (after.refundPercent < before.refundPercent)
    return ['refundPercent', msg('Players have entered, so the refund cannot go down')]
  if (before.refundPercent > 0 && after.refundHours > before.refundHours) {
    return ['refundHours', msg('Players have entered, so refunds cannot end sooner')]
  }
}

export function feeFor(tournament: { entryFee: number; wildCardFee: number }, wildCard = false): number {
  return wildCard ? tournament.wildCardFee : tournament.entryFee
}

/** No fee and no prizes, so no money follows from how it ends. */
export function involvesNoMoney({ entryFee, totalPrizepool }: Record<'entryFee' | 'totalPrizepool', number>): boolean {
  return entryFee + totalPrizepool === 0
}

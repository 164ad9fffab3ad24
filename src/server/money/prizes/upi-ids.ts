import { Refusal } from '#contract/refusals.ts'
import type { Secrets } from '#platform/secrets.ts'
import type { payouts } from './tables.ts'

type SealedUpiIds = Pick<typeof payouts.$inferSelect, 'sealedUpiId' | 'sealedEarlierUpiIds' | 'sealedPaidTo'>

const MOST_EARLIER_IDS = 20

export function openUpiIds(secrets: Secrets, { sealedUpiId, sealedEarlierUpiIds, sealedPaidTo }: SealedUpiIds) {
  return {
    upiId: sealedUpiId && secrets.open<string>('upi', sealedUpiId),
    earlierUpiIds: sealedEarlierUpiIds ? secrets.open<string[]>('upi', sealedEarlierUpiIds) : [],
    paidTo: sealedPaidTo && secrets.open<string>('upi', sealedPaidTo),
  }
}

/** The id that is replaced is remembered, since the organizer may be paying it at this moment. */
export function replaceUpiId(secrets: Secrets, payout: SealedUpiIds, newId: string): Partial<SealedUpiIds> {
  const { upiId, earlierUpiIds } = openUpiIds(secrets, payout)
  const earlier = [upiId, ...earlierUpiIds].filter((given) => given && given !== newId)
  return {
    sealedUpiId: secrets.seal('upi', newId),
    sealedEarlierUpiIds: secrets.seal('upi', earlier.slice(0, MOST_EARLIER_IDS)),
  }
}

/** The id that a transfer is recorded against: the one that the organizer names, if the winner ever gave it. */
export function decidePaidTo(secrets: Secrets, payout: SealedUpiIds, named: string | undefined, isCorrection: boolean) {
  const { upiId, earlierUpiIds, paidTo } = openUpiIds(secrets, payout)
  if (!named) return isCorrection ? paidTo : upiId
  if (![upiId, paidTo, ...earlierUpiIds].includes(named))
    throw new Refusal('upi_not_given', { upiId: named }).at('paidTo')
  return named
}

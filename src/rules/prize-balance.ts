import { type Prize, prizeKey } from './prizes.ts'

/**
 * Sets what one winner has been sent against the prizes that they hold now. A transfer counts first towards the prize
 * that it was made for, and what is left of it towards their others, in order. Disputed transfers count after all the
 * rest, so that no more is sent in their place than is still missing.
 */
export function balancePrizes<Held extends Prize, Sent extends Prize & { disputed?: boolean }>(
  held: readonly Held[],
  sent: readonly Sent[],
) {
  const debts = held.map((prize) => ({ prize, owed: prize.amount }))
  const credits = sent.map((transfer) => ({ transfer, overpaid: transfer.amount, superseded: true }))

  function offset(credit: { overpaid: number }, debt: { owed: number }): void {
    const amount = Math.min(credit.overpaid, debt.owed)
    credit.overpaid -= amount
    debt.owed -= amount
  }

  function offsetAll(some: typeof credits): void {
    for (const credit of some) {
      const ownDebt = debts.find(({ prize }) => prizeKey(prize) === prizeKey(credit.transfer))
      if (!ownDebt) continue
      credit.superseded = false
      offset(credit, ownDebt)
    }
    for (const credit of some) {
      for (const debt of debts) offset(credit, debt)
    }
  }

  offsetAll(credits.filter(({ transfer }) => !transfer.disputed))
  offsetAll(credits.filter(({ transfer }) => transfer.disputed))
  return { debts: debts.filter(({ owed }) => owed > 0), credits }
}

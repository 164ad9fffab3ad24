import { type Prize, prizeKey } from './prizes.ts'

/**
 * Sets what one winner has been sent against the prizes that they hold now. A transfer counts first towards the prize
 * that it was made for, and what is left of it towards their others, in order.
 */
export function balancePrizes<Held extends Prize, Sent extends Prize>(held: readonly Held[], sent: readonly Sent[]) {
  const debts = held.map((prize) => ({ prize, owed: prize.amount }))
  const credits = sent.map((transfer) => ({ transfer, overpaid: transfer.amount, superseded: true }))

  function offset(credit: { overpaid: number }, debt: { owed: number }): void {
    const amount = Math.min(credit.overpaid, debt.owed)
    credit.overpaid -= amount
    debt.owed -= amount
  }

  for (const credit of credits) {
    const ownDebt = debts.find(({ prize }) => prizeKey(prize) === prizeKey(credit.transfer))
    if (!ownDebt) continue
    credit.superseded = false
    offset(credit, ownDebt)
  }
  for (const credit of credits) {
    for (const debt of debts) offset(credit, debt)
  }
  return { debts: debts.filter(({ owed }) => owed > 0), credits }
}

import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import { ledger } from './tables.ts'

type Movement = Pick<typeof ledger.$inferInsert, 'tournamentId' | 'kind' | 'reference' | 'amount'>

/** Every payment is first the organization's, and so is every fee, which the gateway keeps even after a refund. */
export const SIDES = {
  capture: { debit: 'gateway', credit: 'organization' },
  fee: { debit: 'organization', credit: 'gateway' },
  refund_due: { debit: 'organization', credit: 'refunds' },
  refund: { debit: 'refunds', credit: 'gateway' },
  settlement: { debit: 'organization', credit: 'gateway' },
  recovery: { debit: 'gateway', credit: 'organization' },
} as const

export async function bookInLedger(tx: Tx, createdAt: Date, movements: Movement[]): Promise<void> {
  const rows = movements.filter(({ amount }) => amount > 0).map((row) => ({ ...row, ...SIDES[row.kind], createdAt }))
  for (const batch of inBatches(rows)) await tx.insert(ledger).values(batch)
}

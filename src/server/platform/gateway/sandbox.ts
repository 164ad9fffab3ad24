import { randomBytes } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import type { Db } from '../db/db.ts'
import { foundRow, onlyRow } from '../db/rows.ts'
import { type Secrets, sameSecret } from '../secrets.ts'
import type { Gateway } from './gateway.ts'
import { sandboxOrders, sandboxPayments } from './tables.ts'

export const SANDBOX_KEY_ID = 'sandbox'

const newId = (prefix: string) => `${prefix}_${randomBytes(7).toString('hex')}`
const sign = (secrets: Secrets, orderId: string, paymentId: string) =>
  secrets.digest('sandbox', `${orderId}|${paymentId}`)

/** Local mode's gateway. No money moves, but everything on our side of it is the real code. */
export function sandboxGateway(db: Db, secrets: Secrets): Gateway {
  return {
    keyId: SANDBOX_KEY_ID,

    async createOrder({ amount, receipt }) {
      const order = await db
        .insert(sandboxOrders)
        .values({ id: newId('order'), amount, receipt })
        .onConflictDoUpdate({ target: sandboxOrders.receipt, set: { receipt } })
        .returning()
      return onlyRow(order).id
    },

    async findPayment(paymentId) {
      const [payment] = await db.select().from(sandboxPayments).where(eq(sandboxPayments.id, paymentId))
      return payment && { ...payment, currency: 'INR' }
    },

    signatureMatches: (orderId, paymentId, signature) => sameSecret(signature, sign(secrets, orderId, paymentId)),

    async refund(paymentId) {
      const captured = and(eq(sandboxPayments.id, paymentId), eq(sandboxPayments.status, 'captured'))
      await db.update(sandboxPayments).set({ status: 'refunded' }).where(captured)
    },
  }
}

/** The player's side of the sandbox: returns what a checkout would hand the browser. */
export async function payOnSandbox(db: Db, secrets: Secrets, orderId: string, status: 'captured' | 'failed') {
  const { amount } = foundRow(await db.select().from(sandboxOrders).where(eq(sandboxOrders.id, orderId)), 'order')
  const id = newId('pay')
  await db.insert(sandboxPayments).values({ id, orderId, amount, status })
  return { razorpay_order_id: orderId, razorpay_payment_id: id, razorpay_signature: sign(secrets, orderId, id) }
}

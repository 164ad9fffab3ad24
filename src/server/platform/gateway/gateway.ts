export interface GatewayPayment {
  id: string
  orderId: string
  amount: number
  currency: string
  /** Only `captured` is money. */
  status: 'created' | 'authorized' | 'captured' | 'refunded' | 'failed'
}

/** A payment provider, in the terms of Razorpay's order, payment and signature flow. Never call it under a lock. */
export interface Gateway {
  keyId: string
  /** Returns the gateway's id for the order. The same receipt gives the same order. */
  createOrder(order: { amount: number; receipt: string }): Promise<string>
  findPayment(paymentId: string): Promise<GatewayPayment | undefined>
  signatureMatches(orderId: string, paymentId: string, signature: string): boolean
  /** Refunds in full, once however often it is asked. */
  refund(paymentId: string): Promise<void>
}

export const GATEWAY_NAMES = ['sandbox', 'razorpay'] as const

export interface GatewayPayment {
  id: string
  orderId: string | null
  amount: number
  currency: string
  /** Only `captured` is money. `failed` is not final: it can turn `authorized` for three days. */
  status: 'created' | 'authorized' | 'captured' | 'refunded' | 'failed'
  /** What the gateway keeps of it, tax included. */
  fee: number
  refunded: number
}

export interface GatewayRefund {
  id: string
  paymentId: string
  amount: number
  status: 'pending' | 'processed' | 'failed'
  /** What the payer's bank can trace it by. */
  bankReference: string | null
}

export class GatewayError extends Error {
  constructor(
    message: string,
    /** `refused` is a final no, and `busy` asks for fewer calls. Without an answer, it may have done the work. */
    readonly answer?: 'refused' | 'busy',
  ) {
    super(message)
  }
}

export const gatewaySaid = (answer: GatewayError['answer'], error: unknown) =>
  error instanceof GatewayError && error.answer === answer

/** A payment provider, in the terms of Razorpay's order, payment and signature flow. Never call it under a lock. */
export interface Gateway {
  name: (typeof GATEWAY_NAMES)[number]
  keyId: string
  /** Returns the gateway's id for the order. */
  createOrder(order: { amount: number; receipt: string }): Promise<string>
  findPayment(paymentId: string): Promise<GatewayPayment>
  paymentsOf(orderId: string): Promise<GatewayPayment[]>
  /** Takes the money of an authorized payment. */
  capture(payment: GatewayPayment): Promise<GatewayPayment>
  signatureMatches(orderId: string, paymentId: string, signature: string): boolean
  /** Makes one refund for each key, however often it is asked. */
  refund(refund: { paymentId: string; amount: number; key: string }): Promise<GatewayRefund>
  refundsOf(paymentId: string): Promise<GatewayRefund[]>
  /** What a webhook tells of, or nothing if the gateway did not sign it. */
  readWebhook?(body: string, signature: string): { payment?: GatewayPayment; refund?: GatewayRefund } | undefined
}

/** A `catch` for a list that the gateway refuses, since it does not know what it is a list of. */
export function noneIfRefused(error: unknown): never[] {
  if (gatewaySaid('refused', error)) return []
  throw error
}

/** A refunded payment without a fee was never captured: the gateway let its authorization run out. */
export const wasCaptured = ({ status, fee }: GatewayPayment) =>
  status === 'captured' || (status === 'refunded' && fee > 0)

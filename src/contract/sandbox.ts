import { z } from 'zod'
import type { Calls } from './call.ts'
import { instant, optionalLine } from './fields.ts'
import { gatewayId, paymentProof } from './payments.ts'

/** These exist in local mode only. */
export const sandboxCalls = {
  'GET /dev/inbox': {
    summary: 'Local mode: the latest 100 messages, newest first',
    query: z.object({ to: optionalLine('to', 254) }),
    data: z.array(
      z.object({
        _id: z.string(),
        to: z.string(),
        channel: z.enum(['email', 'sms']),
        subject: z.string(),
        text: z.string(),
        code: z.string().optional(),
        sentAt: instant,
      }),
    ),
  },
  'POST /dev/gateway/orders/:orderId/payments': {
    summary: 'Local mode: pay an order on the sandbox gateway. The answer is the body for validate-payment',
    params: z.object({ orderId: gatewayId('orderId') }),
    body: z.object({ outcome: z.enum(['captured', 'failed']).default('captured') }),
    data: paymentProof,
  },
} satisfies Calls

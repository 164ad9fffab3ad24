import type { Context } from '#platform/context.ts'
import { payOnSandbox } from '#platform/gateway/sandbox.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { readInbox } from '#platform/inbox/inbox.ts'

/** The inbox and the sandbox gateway. They are open to anyone because local mode answers on loopback only. */
export function sandboxRoutes(route: Route, ctx: Context): void {
  route('GET /dev/inbox', anyone, async ({ query }) =>
    (await readInbox(ctx.db, query.to)).map((message) => ({
      ...message,
      _id: message.id,
      code: message.code ?? undefined,
    })),
  )

  route('POST /dev/gateway/orders/:orderId/payments', anyone, ({ params, body }) =>
    payOnSandbox(ctx.db, ctx.secrets, params.orderId, body.outcome),
  )
}

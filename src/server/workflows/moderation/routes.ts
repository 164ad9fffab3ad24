import { operatorOnly, signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { logAsOperator } from '../operator/index.ts'
import { complain, dismissComplaints } from './complaints.ts'
import { presentContent, readQueue } from './queue.ts'
import { removeItem } from './remove.ts'
import { getSubject } from './sources.ts'

export function moderationRoutes(route: Route, ctx: Context): void {
  const { db } = ctx

  route('POST /content/:kind/:id/complaints', signedIn, async ({ caller, params, body }) => {
    await complain(ctx, caller.userId, params, body)
    return { message: msg('Report sent. Thank you') }
  })

  route('GET /operator/complaints', operatorOnly, ({ query }) => readQueue(db, query))
  route('GET /operator/content/:kind/:id', operatorOnly, async ({ params }) =>
    presentContent(db, params, await getSubject(db, params)),
  )
  route('DELETE /operator/content/:kind/:id/items/:key', operatorOnly, ({ caller, params, body }) =>
    logAsOperator(ctx, caller.userId, (tx) => removeItem(ctx, tx, params, params.key, body.reason)),
  )
  route('DELETE /operator/content/:kind/:id/complaints', operatorOnly, ({ caller, params }) =>
    logAsOperator(ctx, caller.userId, (tx) => dismissComplaints(tx, params)),
  )
}

import { and, eq } from 'drizzle-orm'
import { notFound } from '#contract/not-found.ts'
import type { Context } from '#platform/context.ts'
import { withoutKeys } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { apiKeys, endKeys, organizationAdmins } from '../organizations/index.ts'
import { makeKey } from './make-key.ts'
import { keysOf } from './queries.ts'

const adminsInPerson = withoutKeys(organizationAdmins)

export function apiKeyRoutes(route: Route, ctx: Context): void {
  route('POST /organizations/:id/api-keys', adminsInPerson, ({ acting, caller, params, body, request }) => {
    const order = { ...body, organizationId: params.id, makerId: caller.userId }
    return makeKey(acting, order, request.headers['idempotency-key'])
  })
  route('GET /organizations/:id/api-keys', adminsInPerson, ({ params }) => keysOf(ctx.db, params.id))
  route('DELETE /organizations/:id/api-keys/:keyId', adminsInPerson, async ({ acting, params }) => {
    const which = and(eq(apiKeys.organizationId, params.id), eq(apiKeys.id, params.keyId))
    const ended = await ctx.db.transact((tx) => endKeys(acting, tx, which))
    if (ended === 0) throw notFound('API key')
    return { message: msg('Key ended') }
  })
}

import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { signedIn } from '../accounts/index.ts'
import { createOrganization, organizationsOf } from './organizations.ts'

export function organizationRoutes(route: Route, ctx: Context): void {
  route('POST /organizations', signedIn, ({ caller, body }) => createOrganization(ctx, caller.userId, body.name))
  route('GET /organizations', signedIn, ({ caller }) => organizationsOf(ctx.db, caller.userId))
}

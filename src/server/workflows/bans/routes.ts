import { getEntry } from '#hosting/entries/index.ts'
import { organizationAdmins } from '#hosting/organizations/index.ts'
import { staffOfPart } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { banEntry, liftBan, listBans } from './bans.ts'
export function banRoutes(route: Route, ctx: Context): void {
  route('POST /entries/:id/ban', staffOfPart(getEntry), async ({ acting, params, body }) => {
    await banEntry(acting, params.id, body)
    return { message: 'Banned' }
  })

  route('DELETE /entries/:id/ban', staffOfPart(getEntry), async ({ acting, params }) => {
    await liftBan(acting, params.id)
    return { message: 'The ban is lifted' }
  })

  route('GET /organizations/:id/bans', organizationAdmins, ({ params, query }) => listBans(ctx, params.id, query))
}

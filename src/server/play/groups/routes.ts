import { tournamentViewers } from '#hosting/tournaments/index.ts'
import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { type Route, SHARED } from '#platform/http/router.ts'
import { groupsSeenBy, listGroups } from './groups.ts'

export function groupRoutes(route: Route, ctx: Context): void {
  route(
    'GET /admin/getGroup',
    { ...signedIn, name: "the tournament's staff and confirmed entrants" },
    ({ caller, query }) => groupsSeenBy(ctx.db, caller.userId, query, ctx.clock()),
  )

  route(
    'GET /tournaments/:id/groups',
    tournamentViewers,
    async ({ params }) => {
      const groups = await listGroups(ctx.db, { tournamentId: params.id })
      return groups.map((group) => ({ ...group, _id: group.id }))
    },
    SHARED,
  )
}

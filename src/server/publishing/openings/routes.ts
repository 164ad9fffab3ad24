import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { openHome } from './home.ts'
import { openTournament } from './tournament.ts'

export function openingRoutes(route: Route, ctx: Context): void {
  route('GET /openings/home', signedIn, ({ caller }) => openHome(ctx, caller))
  route('GET /openings/tournaments/:id', signedIn, ({ caller, params, query }) =>
    openTournament(ctx, caller, params.id, query),
  )
}

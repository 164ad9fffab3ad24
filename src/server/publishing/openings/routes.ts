import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { readerOf } from '#platform/languages.ts'
import { encodeAnswers } from './answer.ts'
import { openHome } from './home.ts'
import { openTournament } from './tournament.ts'

export function openingRoutes(route: Route, ctx: Context): void {
  route('GET /openings/home', signedIn, async ({ caller, request }) =>
    encodeAnswers(readerOf(request), await openHome(ctx, caller)),
  )
  route('GET /openings/tournaments/:id', signedIn, async ({ caller, params, query, request }) =>
    encodeAnswers(readerOf(request), await openTournament(ctx, caller, params.id, query)),
  )
}

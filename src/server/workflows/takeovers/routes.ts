import { getEntry, lineupsOf, presentEntry, presentPlace } from '#hosting/entries/index.ts'
import { staffOfPart } from '#hosting/tournaments/index.ts'
import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { entryOfPass } from '../passes/index.ts'
import { takeOverEntry } from './take-over.ts'
import { undoTakeover } from './undo.ts'

export function takeoverRoutes(route: Route, ctx: Context): void {
  route('GET /pass/places', { ...anyone, name: 'whoever holds the pass' }, async ({ query }) => {
    const entry = await entryOfPass(ctx, ctx.db, query.token)
    const lineup = await lineupsOf(ctx.db, [entry.id])
    return lineup.map((place) => presentPlace(ctx, place))
  })

  route('POST /pass/takeover', signedIn, async ({ acting, caller, body }) => {
    const entryId = await takeOverEntry(acting, caller.userId, body.token, body.place)
    return presentEntry(ctx, entryId)
  })

  route('DELETE /entries/:id/takeover', staffOfPart(getEntry), async ({ acting, params }) => {
    await undoTakeover(acting, params.id)
    return { message: msg('It is an invited team again, with a new pass') }
  })
}

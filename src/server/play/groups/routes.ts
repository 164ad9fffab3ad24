import { tournamentViewers } from '#hosting/tournaments/index.ts'
import { signedInOrKey } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { sendTaggedAnswer } from '#platform/http/tagged.ts'
import { readerOf } from '#platform/languages.ts'
import { answerOfGroupNames, keptGroupNames } from './group-names.ts'
import { groupsSeenBy } from './groups.ts'

/** A tournament that has groups is no draft, so only one without has to be looked up. */
const groupViewers: typeof tournamentViewers = {
  ...tournamentViewers,
  async authorize(ctx, caller, input) {
    const { groups } = await keptGroupNames(ctx)(input.params.id)
    if (groups.length === 0) await tournamentViewers.authorize?.(ctx, caller, input)
  },
}

export function groupRoutes(route: Route, ctx: Context): void {
  route(
    'GET /admin/getGroup',
    { ...signedInOrKey, name: "the tournament's staff and confirmed entrants" },
    ({ caller, query }) => groupsSeenBy(ctx.db, caller.userId, query, ctx.clock()),
  )

  route('GET /tournaments/:id/groups', groupViewers, async ({ params, request, reply }) => {
    const names = await keptGroupNames(ctx)(params.id)
    return sendTaggedAnswer(reply, answerOfGroupNames(names, readerOf(request)))
  })
}

import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { getStage, staffOfPart, stageStaff } from '#hosting/tournaments/index.ts'
import { type Caller, signedInOrKey } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { pageAt } from '#platform/db/rows.ts'
import { type Access, anyone } from '#platform/http/access.ts'
import { type Input, ONCE, type Route, SHARED } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { isDrawn } from '#rules/stages.ts'
import { reachOf, requireReach, slots } from '../groups/index.ts'
import { getMatch, matchReferees } from '../matches/index.ts'
import { historyOf, resultOf } from './history.ts'
import { postResult, voidMatch, withdrawResult } from './post-result.ts'
import { getRuling, makeRuling, revokeRuling, rulingsWhere } from './rulings.ts'
import { sendPage, standingsCache } from './standings-cache.ts'
import { rulings } from './tables.ts'
import { leadingPlayers } from './top-players.ts'

/** An outsider is refused before the match is looked up, and so learns nothing about it. */
const resultPosters: Access<Caller, Input<'POST /admin/postTResult'>> = {
  ...signedInOrKey,
  name: matchReferees.name,
  async authorize({ db }, { userId }, { body }) {
    const reach = await reachOf(db, body, userId)
    if (!reach.role) throw new Refusal('staff_only')
    if (reach.role !== 'referee') return
    const { groupId } = await getMatch(db, body.matchId, body.tournamentId)
    await requireReach(db, reach, [groupId])
  },
}

export function resultRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  const cache = standingsCache(ctx)

  route('POST /admin/postTResult', resultPosters, ({ acting, caller, body }) => postResult(acting, caller.userId, body))
  route('DELETE /matches/:id/result', matchReferees, async ({ acting, caller, params, query }) => {
    await withdrawResult(acting, caller.userId, params.id, query.revision)
    return resultOf(db, params.id)
  })
  route(
    'POST /matches/:id/void',
    matchReferees,
    async ({ acting, caller, params, body }) => {
      await voidMatch(acting, caller.userId, params.id, body)
      return resultOf(acting.db, params.id)
    },
    ONCE,
  )
  route('GET /matches/:id/result', anyone, ({ params }) => resultOf(db, params.id))
  route('GET /matches/:id/history', anyone, ({ params }) => historyOf(db, params.id), SHARED)

  route('POST /stages/:id/rulings', stageStaff, ({ acting, params, body }) => makeRuling(acting, params.id, body), ONCE)
  route('POST /rulings/:id/revocation', staffOfPart(getRuling), async ({ acting, params, body }) => {
    await revokeRuling(acting, params.id, body.confirm)
    return { message: msg('Ruling revoked') }
  })
  route(
    'GET /stages/:id/rulings',
    anyone,
    async ({ params, query: { groupId, ...paging } }) => {
      const which = and(eq(rulings.stageId, params.id), groupId ? eq(slots.groupId, groupId) : undefined)
      const { rows, nextCursor } = await pageAt(rulingsWhere(db, which), paging)
      return { rulings: rows, nextCursor }
    },
    SHARED,
  )

  route(
    'GET /stages/:id/players',
    anyone,
    async ({ params }) => {
      const stage = await getStage(db, params.id)
      if (!isDrawn(stage)) return []
      const { players } = await leadingPlayers(ctx, stage)
      return players
    },
    SHARED,
  )
  route('GET /tournaments/:id/race', anyone, async ({ params, query }) => {
    const table = await cache.table(params.id, query)
    return table.race
  })
  route(
    'GET /tournaments/:id/standings',
    anyone,
    async ({ params, query, request, reply }) => sendPage(reply, await cache.page(params.id, query, request.url)),
    {
      fromMemory(reply) {
        const page = cache.pageAt(reply.request.url)
        return page && sendPage(reply, page)
      },
    },
  )
}

import { eq } from 'drizzle-orm'
import { organizationAdmins, organizationStaff } from '#hosting/organizations/index.ts'
import { getLadder, ladders, laddersWhere } from '#hosting/tiers/index.ts'
import { anyoneKnownIfSignedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot, rehearse } from '#platform/db/db.ts'
import { anyone } from '#platform/http/access.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import { sharedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { changeLadder, createLadder, deleteLadder, presentLadder } from './ladders.ts'
import { listMembers, placeByHand } from './members.ts'
import { confirmWeek, settleWeek, skipWeek } from './moves.ts'
import { reviewLadder, tierStandings } from './standings.ts'

const ladderAdmins = organizationStaff(async ({ params }: { params: { id: Id<'ladder'> } }, db) => {
  const ladder = await getLadder(db, params.id)
  return ladder.organizationId
})

export function tierRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  route(
    'POST /organizations/:id/ladders',
    organizationAdmins,
    async ({ acting, params, body }) => {
      const id = await createLadder(acting, params.id, body)
      return presentLadder(await getLadder(acting.db, id))
    },
    ONCE,
  )
  route('GET /organizations/:id/ladders', anyone, async ({ params }) => {
    const found = await sharedReads(ctx)(`ladders ${params.id}`, () =>
      laddersWhere(db, eq(ladders.organizationId, params.id)),
    )
    return found.map((ladder) => presentLadder(ladder))
  })
  route(
    'PUT /ladders/:id',
    ladderAdmins,
    async ({ acting, params, body }) => {
      await changeLadder(acting, params.id, body)
      return presentLadder(await getLadder(acting.db, params.id))
    },
    ONCE,
  )
  route('DELETE /ladders/:id', ladderAdmins, async ({ acting, params }) => {
    await deleteLadder(acting, params.id)
    return { message: msg('The tiers are deleted') }
  })

  route('GET /ladders/:id/standings', anyoneKnownIfSignedIn, ({ params, query, caller }) =>
    tierStandings(ctx, params.id, query, caller?.userId),
  )
  route('GET /ladders/:id/members', ladderAdmins, async ({ params, query }) =>
    listMembers(db, await getLadder(db, params.id), query),
  )
  route('POST /ladders/:id/members', ladderAdmins, async ({ acting, params, body }) => ({
    message: await placeByHand(acting, params.id, body),
  }))

  route('GET /ladders/:id/review', ladderAdmins, ({ params }) =>
    inSnapshot(db, (snapshot) => reviewLadder(snapshot, params.id, ctx.clock())),
  )
  route('POST /ladders/:id/moves-preview', ladderAdmins, ({ acting, params, body }) =>
    rehearse(db, (tx) => settleWeek(acting, tx, params.id, body.week)),
  )
  route(
    'POST /ladders/:id/moves',
    ladderAdmins,
    async ({ acting, params, body }) => {
      const moved = await confirmWeek(acting, params.id, body.week, body.version)
      return { message: msg('Moved {count, plural, one {# team} other {# teams}}', { count: moved }) }
    },
    ONCE,
  )
  route(
    'POST /ladders/:id/skipped-weeks',
    ladderAdmins,
    async ({ acting, params, body }) => {
      await skipWeek(acting, params.id, body.week)
      return { message: msg('The week is skipped') }
    },
    ONCE,
  )
}

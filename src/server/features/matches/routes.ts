import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { signedIn } from '../accounts/index.ts'
import { getGroup } from '../groups/index.ts'
import { getTournament, staffOfPart } from '../tournaments/index.ts'
import { getMatch, type Match, matchesOf } from './queries.ts'
import { presentMatch, roomsFor, setRoom } from './rooms.ts'
import { removeMatch, rescheduleMatch, scheduleMatch } from './schedule.ts'

const matchStaff = staffOfPart(getMatch)

export function matchRoutes(route: Route, ctx: Context): void {
  const forStaff = async (match: Match) =>
    presentMatch(ctx, match, await getTournament(ctx.db, match.tournamentId), 'staff')

  route('POST /groups/:id/matches', staffOfPart(getGroup), ({ params, body }) =>
    scheduleMatch(ctx, params.id, body).then(forStaff),
  )
  route('PUT /matches/:id', matchStaff, ({ params, body }) => rescheduleMatch(ctx, params.id, body).then(forStaff))
  route('PUT /matches/:id/room', matchStaff, ({ params, body }) => setRoom(ctx, params.id, body).then(forStaff))

  route('DELETE /matches/:id', matchStaff, async ({ params }) => {
    await removeMatch(ctx, params.id)
    return { message: 'Match removed' }
  })

  route('GET /groups/:id/matches', anyone, async ({ params }) => {
    const tournament = await getTournament(ctx.db, (await getGroup(ctx.db, params.id)).tournamentId)
    return (await matchesOf(ctx.db, { groupId: params.id })).map((match) =>
      presentMatch(ctx, match, tournament, 'public'),
    )
  })

  route(
    'GET /admin/getT_Idp',
    { ...signedIn, name: "the tournament's staff and the group's line-ups" },
    ({ caller, query }) => roomsFor(ctx, caller.userId, query.tournamentId, query.groupId),
  )
}

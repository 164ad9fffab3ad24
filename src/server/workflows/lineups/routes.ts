import { accountIdsOf, getEntry, lineupsOf, playersAndStaff, presentEntry } from '#hosting/entries/index.ts'
import { signedInAs } from '#people/accounts/index.ts'
import { idFromQueryOrBody, leaderInPath } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { findExitRound } from '#play/duels/index.ts'
import { msg } from '#rules/messages.ts'
import { isEliminated } from '../withdrawals/index.ts'
import { captainAndStaff } from './access.ts'
import { carryCorrectedUids } from './corrected-uids.ts'
import { disbandTeam, leaveTeam, removeMember } from './departures.ts'
import { changeLineup, isLineupFinal } from './lineups.ts'

export function lineupRoutes(route: Route, ctx: Context): void {
  route(
    'PUT /team/leave-team',
    signedInAs(({ query, body }) => [query.userId, body.userId]),
    async (call) => {
      await leaveTeam(ctx, idFromQueryOrBody(call, 'teamId'), call.caller.userId)
      return { message: msg('You left the team') }
    },
  )

  route('DELETE /teams/:teamId/members/:userId', leaderInPath, async ({ caller, params }) => {
    await removeMember(ctx, { teamId: params.teamId, leaderId: caller.userId }, params.userId)
    return { message: msg('Player removed') }
  })

  route('DELETE /teams/:teamId', leaderInPath, async ({ caller, params }) => {
    await disbandTeam(ctx, { teamId: params.teamId, leaderId: caller.userId })
    return { message: msg('Team disbanded') }
  })

  route('GET /entries/:id/progress', playersAndStaff, async ({ params }) => {
    const entry = await getEntry(ctx.db, params.id)
    return {
      eliminated: await isEliminated(ctx.db, entry),
      outIn: await findExitRound(ctx.db, entry),
      lineupIsFinal: await isLineupFinal(ctx.db, entry.id, ctx.clock()),
    }
  })

  route('PUT /entries/:id/lineup', captainAndStaff, async ({ acting, caller, params, body }) => {
    await changeLineup(acting, caller.userId, params.id, body)
    // A typed line-up can correct the UIDs of its players' accounts.
    const retyped = body.players ? await lineupsOf(ctx.db, [params.id]) : []
    for (const userId of accountIdsOf(retyped)) await carryCorrectedUids(ctx, userId)
    return presentEntry(ctx, params.id)
  })
}

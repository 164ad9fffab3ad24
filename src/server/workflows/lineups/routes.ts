import { getEntry, presentEntry } from '#hosting/entries/index.ts'
import { orStaff, staffOfPart } from '#hosting/tournaments/index.ts'
import { signedInAs } from '#people/accounts/index.ts'
import { idFromQueryOrBody, leaderInPath, leaderOf } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { disbandTeam, leaveTeam, removeMember } from './departures.ts'
import { changeLineup, teamIdOf } from './lineups.ts'

export function lineupRoutes(route: Route, ctx: Context): void {
  route(
    'PUT /team/leave-team',
    signedInAs(({ query, body }) => [query.userId, body.userId]),
    async (call) => {
      await leaveTeam(ctx, idFromQueryOrBody(call, 'teamId'), call.caller.userId)
      return { message: 'You left the team' }
    },
  )

  route('DELETE /teams/:teamId/members/:userId', leaderInPath, async ({ caller, params }) => {
    await removeMember(ctx, { teamId: params.teamId, leaderId: caller.userId }, params.userId)
    return { message: 'Player removed' }
  })

  route('DELETE /teams/:teamId', leaderInPath, async ({ caller, params }) => {
    await disbandTeam(ctx, { teamId: params.teamId, leaderId: caller.userId })
    return { message: 'Team disbanded' }
  })

  const leader = leaderOf(async ({ params }: { params: { id: Id<'entry'> } }, db) =>
    teamIdOf(await getEntry(db, params.id)),
  )
  route('PUT /entries/:id/lineup', orStaff(leader, staffOfPart(getEntry)), async ({ acting, caller, params, body }) => {
    await changeLineup(acting, caller.userId, params.id, body.lineup ?? [])
    return presentEntry(ctx, params.id)
  })
}

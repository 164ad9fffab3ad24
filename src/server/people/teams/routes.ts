import type { Context } from '#platform/context.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Access } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { type Caller, signedIn, signedInAs } from '../accounts/index.ts'
import { idFromQueryOrBody, leaderInPath, leaderOf } from './access.ts'
import { answerTeamRequest, createTeam, createTeamRequest } from './joining.ts'
import { chooseStarters, editTeam, handOverLead, type NameFollower, remindOfUid } from './leading.ts'
import { joinByLink, setLink } from './links.ts'
import { teamsSeenBy } from './present.ts'
import { getTeam, type Lead } from './queries.ts'

type Target = { query: { teamId: Id<'team'>; userId?: Id<'user'> } }

const leader = leaderOf(({ query }: Target) => query.teamId)

const leaderOrThemselves: Access<Caller, Target> = {
  ...signedIn,
  name: "the team's leader, or a player acting for themselves",
  async authorize(ctx, caller, input) {
    if ((input.query.userId ?? caller.userId) !== caller.userId) await leader.authorize?.(ctx, caller, input)
  },
}

export function teamRoutes(route: Route, ctx: Context, followName: NameFollower): void {
  async function present(teamId: Id<'team'>, { userId }: Caller) {
    return foundRow(await teamsSeenBy(ctx, userId, [teamId]), 'team')
  }

  /** Does something to a team, and answers the team as it then is. */
  async function changeAndPresent(caller: Caller, teamId: Id<'team'>, action: (lead: Lead) => Promise<void>) {
    await action({ teamId, leaderId: caller.userId })
    return present(teamId, caller)
  }

  route(
    'POST /team/create-team',
    signedInAs(({ query }) => [query.leaderId]),
    async ({ caller, body: { teamName: name, teamForWhichGame: game, ...rest } }) => {
      const teamId = await createTeam(ctx, caller.userId, { ...rest, name, game })
      return present(teamId, caller)
    },
  )
  route('GET /team/get-team', signedIn, ({ caller, query }) => present(query.teamId, caller))
  route('GET /team/get-team-home', signedIn, async ({ query }) => {
    const { name, bannerUrl, logoUrl, members } = await getTeam(ctx.db, query.teamId)
    const players = members.map((member) => ({ ...member, avatar: member.avatarUrl, name: member.fullName }))
    return { name, size: members.length, banner: bannerUrl, logo: logoUrl, players }
  })

  route('PUT /team/send-join-invite', leader, ({ caller, query }) =>
    changeAndPresent(caller, query.teamId, () => createTeamRequest(ctx, { ...query, kind: 'invite' })),
  )
  route('PUT /team/join-team-req', leaderOrThemselves, ({ caller, query: { teamId, userId = caller.userId } }) =>
    changeAndPresent(caller, teamId, () =>
      createTeamRequest(ctx, { teamId, userId, kind: userId === caller.userId ? 'request' : 'invite' }),
    ),
  )
  route(
    'PUT /team/accept-reject-inites',
    signedInAs(({ query }) => [query.userId]),
    ({ caller, query: { teamId }, body }) =>
      changeAndPresent(caller, teamId, () =>
        answerTeamRequest(ctx, { teamId, userId: caller.userId, kind: 'invite' }, body.responseToReq),
      ),
  )
  route('PUT /team/accept-reject-teamReq', leader, ({ caller, query, body }) =>
    changeAndPresent(caller, query.teamId, () =>
      answerTeamRequest(ctx, { ...query, kind: 'request' }, body.responseToReq),
    ),
  )
  route('DELETE /teams/:teamId/invites/:userId', leaderInPath, ({ caller, params }) =>
    changeAndPresent(caller, params.teamId, () => answerTeamRequest(ctx, { ...params, kind: 'invite' }, 'withdraw')),
  )
  route(
    'DELETE /teams/:teamId/requests/:userId',
    signedInAs(({ params }) => [params.userId]),
    ({ caller, params }) =>
      changeAndPresent(caller, params.teamId, () => answerTeamRequest(ctx, { ...params, kind: 'request' }, 'withdraw')),
  )

  for (const method of ['PUT', 'DELETE'] as const) {
    route(`${method} /teams/:teamId/link`, leaderInPath, ({ caller, params }) =>
      changeAndPresent(caller, params.teamId, (lead) => setLink(ctx, lead, method === 'PUT')),
    )
  }
  route('POST /team-invitation', signedIn, async ({ caller, body }) => {
    const teamId = await joinByLink(ctx, caller.userId, body.code)
    return present(teamId, caller)
  })

  route(
    'PUT /team/update-team-info',
    leader,
    ({ caller, query, body: { teamName: name, teamForWhichGame: game, ...rest } }) =>
      changeAndPresent(caller, query.teamId, (lead) => editTeam(ctx, lead, { ...rest, name, game }, followName)),
  )
  route(
    'PUT /team/update-team-leader',
    leaderOf((input) => idFromQueryOrBody(input, 'teamId')),
    (call) =>
      changeAndPresent(call.caller, idFromQueryOrBody(call, 'teamId'), (lead) =>
        handOverLead(ctx, lead, idFromQueryOrBody(call, 'newLeaderId')),
      ),
  )
  route('PUT /teams/:teamId/starters', leaderInPath, ({ caller, params, body }) =>
    changeAndPresent(caller, params.teamId, (lead) => chooseStarters(ctx, lead, body.userIds)),
  )
  route('POST /teams/:teamId/members/:userId/reminders', leaderInPath, async ({ params }) => {
    await remindOfUid(ctx, params.teamId, params.userId)
    return { message: msg('Reminder sent') }
  })
}

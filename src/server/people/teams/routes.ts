import type { Context } from '#platform/context.ts'
import type { Access } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, signedIn, signedInAs } from '../accounts/index.ts'
import { given, leaderInPath, leaderOf } from './access.ts'
import { answer, createTeam, propose } from './joining.ts'
import { chooseStarters, editTeam, handOver, remindOfUid } from './leading.ts'
import { joinByLink, setLink } from './links.ts'
import { getTeam, type Lead, requestsOf, type Team } from './queries.ts'

type Target = { query: { teamId: Id<'team'>; userId?: Id<'user'> } }

const leader = leaderOf(({ query }: Target) => query.teamId)

const leaderOrThemselves: Access<Caller, Target> = {
  ...signedIn,
  name: "the team's leader, or a player acting for themselves",
  async authorize(ctx, caller, input) {
    if ((input.query.userId ?? caller.userId) !== caller.userId) await leader.authorize?.(ctx, caller, input)
  },
}

/** A team under the specification's names. */
export function presentTeam(team: Team) {
  const { id, name, game, leaderId, memberIds } = team
  const names = { _id: id, teamName: name, teamForWhichGame: game, teamLeader: leaderId, teamMembers: memberIds }
  return { ...team, ...names, numberOfMembers: memberIds.length }
}

export function teamRoutes(route: Route, ctx: Context): void {
  async function present(teamId: Id<'team'>, { userId }: Caller) {
    const team = await getTeam(ctx.db, teamId)
    const { linkCode: code, linkExpiresAt: expiresAt } = team
    const insider = team.memberIds.includes(userId)
    const requests = insider ? await requestsOf(ctx.db, teamId) : []
    return {
      ...presentTeam(team),
      players: team.members.map((member) => ({ ...member, gameId: insider ? member.gameUid : null })),
      invited: requests.filter(({ kind }) => kind === 'invite'),
      joinRequests: requests.filter(({ kind }) => kind === 'request'),
      inviteLink: team.leaderId === userId && code && expiresAt && expiresAt > ctx.clock() ? { code, expiresAt } : null,
    }
  }

  /** Does something to a team, and answers the team as it then is. */
  async function act(caller: Caller, teamId: Id<'team'>, action: (lead: Lead) => Promise<void>) {
    await action({ teamId, leaderId: caller.userId })
    return present(teamId, caller)
  }

  route(
    'POST /team/create-team',
    signedInAs(({ query }) => [query.leaderId]),
    async ({ caller, body: { teamName: name, teamForWhichGame: game, ...rest } }) =>
      present(await createTeam(ctx, caller.userId, { ...rest, name, game }), caller),
  )
  route('GET /team/get-team', signedIn, ({ caller, query }) => present(query.teamId, caller))
  route('GET /team/get-team-home', signedIn, async ({ query }) => {
    const { name, bannerUrl, logoUrl, members } = await getTeam(ctx.db, query.teamId)
    const players = members.map((member) => ({ ...member, avatar: member.avatarUrl, name: member.fullName }))
    return { name, size: members.length, banner: bannerUrl, logo: logoUrl, players }
  })

  route('PUT /team/send-join-invite', leader, ({ caller, query }) =>
    act(caller, query.teamId, () => propose(ctx, { ...query, kind: 'invite' })),
  )
  route('PUT /team/join-team-req', leaderOrThemselves, ({ caller, query: { teamId, userId = caller.userId } }) =>
    act(caller, teamId, () => propose(ctx, { teamId, userId, kind: userId === caller.userId ? 'request' : 'invite' })),
  )
  route(
    'PUT /team/accept-reject-inites',
    signedInAs(({ query }) => [query.userId]),
    ({ caller, query: { teamId }, body }) =>
      act(caller, teamId, () => answer(ctx, { teamId, userId: caller.userId, kind: 'invite' }, body.responseToReq)),
  )
  route('PUT /team/accept-reject-teamReq', leader, ({ caller, query, body }) =>
    act(caller, query.teamId, () => answer(ctx, { ...query, kind: 'request' }, body.responseToReq)),
  )
  route('DELETE /teams/:teamId/invites/:userId', leaderInPath, ({ caller, params }) =>
    act(caller, params.teamId, () => answer(ctx, { ...params, kind: 'invite' }, 'withdraw')),
  )
  route(
    'DELETE /teams/:teamId/requests/:userId',
    signedInAs(({ params }) => [params.userId]),
    ({ caller, params }) => act(caller, params.teamId, () => answer(ctx, { ...params, kind: 'request' }, 'withdraw')),
  )

  for (const method of ['PUT', 'DELETE'] as const) {
    route(`${method} /teams/:teamId/link`, leaderInPath, ({ caller, params }) =>
      act(caller, params.teamId, (lead) => setLink(ctx, lead, method === 'PUT')),
    )
  }
  route('POST /team-invitation', signedIn, async ({ caller, body }) =>
    present(await joinByLink(ctx, caller.userId, body.code), caller),
  )

  route(
    'PUT /team/update-team-info',
    leader,
    ({ caller, query, body: { teamName: name, teamForWhichGame: game, ...rest } }) =>
      act(caller, query.teamId, (lead) => editTeam(ctx, lead, { ...rest, name, game })),
  )
  route(
    'PUT /team/update-team-leader',
    leaderOf((input) => given(input, 'teamId')),
    (call) => act(call.caller, given(call, 'teamId'), (lead) => handOver(ctx, lead, given(call, 'newLeaderId'))),
  )
  route('PUT /teams/:teamId/starters', leaderInPath, ({ caller, params, body }) =>
    act(caller, params.teamId, (lead) => chooseStarters(ctx, lead, body.userIds)),
  )
  route('POST /teams/:teamId/members/:userId/reminders', leaderInPath, async ({ params }) => {
    await remindOfUid(ctx, params.teamId, params.userId)
    return { message: 'Reminder sent' }
  })
}

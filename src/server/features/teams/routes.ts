import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Access } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, signedIn, signedInAs } from '../accounts/index.ts'
import { getTeam, requestsOf } from './queries.ts'
import { answer, createTeam, propose } from './roster.ts'

type Target = { teamId: Id<'team'>; userId?: Id<'user'> }

async function requireLeader(ctx: Context, caller: Caller, teamId: Id<'team'>): Promise<void> {
  if ((await getTeam(ctx.db, teamId)).leaderId !== caller.userId) throw new Refusal('leader_only')
}

function leaderOf<Input>(target: (input: Input) => Target): Access<Caller, Input> {
  return {
    ...signedIn,
    name: "the team's leader",
    authorize: (ctx, caller, input) => requireLeader(ctx, caller, target(input).teamId),
  }
}

const leader = leaderOf(({ query }: { query: Target }) => query)

const leaderOrThemselves: Access<Caller, { query: Target }> = {
  ...signedIn,
  name: "the team's leader, or a player acting for themselves",
  async authorize(ctx, caller, { query: { teamId, userId = caller.userId } }) {
    if (userId !== caller.userId) await requireLeader(ctx, caller, teamId)
  },
}

export function teamRoutes(route: Route, ctx: Context): void {
  async function present(teamId: Id<'team'>, viewer: Caller) {
    const { id, name, game, leaderId, members, ...team } = await getTeam(ctx.db, teamId)
    const insider = members.some((member) => member.userId === viewer.userId)
    const requests = insider ? await requestsOf(ctx.db, id) : []
    return {
      ...team,
      _id: id,
      teamName: name,
      teamForWhichGame: game,
      teamLeader: leaderId,
      teamMembers: members.map((member) => member.userId),
      numberOfMembers: members.length,
      players: members.map((member) => ({ ...member, gameId: insider ? member.gameUid : null })),
      invited: requests.filter(({ kind }) => kind === 'invite'),
      joinRequests: requests.filter(({ kind }) => kind === 'request'),
    }
  }

  route(
    'POST /team/create-team',
    signedInAs(({ query }) => [query.leaderId]),
    async ({ caller, body }) => {
      const { teamName: name, teamForWhichGame: game, ...rest } = body
      return present(await createTeam(ctx, caller.userId, { ...rest, name, game }), caller)
    },
  )

  route('GET /team/get-team', signedIn, ({ caller, query }) => present(query.teamId, caller))

  route('GET /team/get-team-home', signedIn, async ({ query }) => {
    const { name, bannerUrl, logoUrl, members } = await getTeam(ctx.db, query.teamId)
    const players = members.map(({ role, avatarUrl, username, fullName }) => ({
      role,
      avatar: avatarUrl,
      username,
      name: fullName,
    }))
    return { name, size: members.length, banner: bannerUrl, logo: logoUrl, players }
  })

  route('PUT /team/send-join-invite', leader, async ({ caller, query }) => {
    await propose(ctx, { ...query, kind: 'invite' })
    return present(query.teamId, caller)
  })

  route(
    'PUT /team/join-team-req',
    leaderOrThemselves,
    async ({ caller, query: { teamId, userId = caller.userId } }) => {
      await propose(ctx, { teamId, userId, kind: userId === caller.userId ? 'request' : 'invite' })
      return present(teamId, caller)
    },
  )

  route(
    'PUT /team/accept-reject-inites',
    signedInAs(({ query }) => [query.userId]),
    async ({ caller, query, body }) => {
      await answer(
        ctx,
        { teamId: query.teamId, userId: caller.userId, kind: 'invite' },
        body.responseToReq === 'accept',
      )
      return present(query.teamId, caller)
    },
  )

  route('PUT /team/accept-reject-teamReq', leader, async ({ caller, query, body }) => {
    await answer(ctx, { ...query, kind: 'request' }, body.responseToReq === 'accept')
    return present(query.teamId, caller)
  })

  route(
    'DELETE /teams/:teamId/invites/:userId',
    leaderOf(({ params }) => params),
    async ({ caller, params }) => {
      await answer(ctx, { ...params, kind: 'invite' }, false)
      return present(params.teamId, caller)
    },
  )
}

import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { getUser, searchPlayers, signedIn, signedInAs } from '../accounts/index.ts'
import { invitesFor, membershipsOf } from '../teams/index.ts'
import { findProfile, updateProfile } from './profiles.ts'

export function profileRoutes(route: Route, ctx: Context): void {
  async function present(userId: Id<'user'>) {
    const [user, profile, memberships, invites] = await Promise.all([
      getUser(ctx.db, userId),
      findProfile(ctx.db, userId),
      membershipsOf(ctx.db, userId),
      invitesFor(ctx.db, userId),
    ])
    return {
      ...user,
      _id: user.id,
      age: profile?.age ?? null,
      cardTheme: profile?.cardTheme ?? 'BLUE',
      cardMode: profile?.cardMode ?? 'dark',
      teamInfo: memberships.map(({ teamId, game, role }) => ({ teamId, teamForWhichGame: game, teamRole: role })),
      teamInviteRequests: invites.map((invite) => invite.teamId),
    }
  }

  route(
    'GET /user',
    signedInAs(({ query }) => [query.id]),
    ({ caller }) => present(caller.userId),
  )

  route('POST /user/updateUserDetails', signedIn, async ({ caller, body }) => {
    await updateProfile(ctx.db, caller.userId, body)
    return present(caller.userId)
  })

  route('POST /user/searchUser', signedIn, ({ body }) => searchPlayers(ctx.db, body.query))
}

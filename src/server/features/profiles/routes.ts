import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, searchPlayers, signedIn, signedInAs } from '../accounts/index.ts'
import { invitesFor, membershipsOf } from '../teams/index.ts'
import { getProfile, type ProfileChanges, updateProfile } from './profiles.ts'

export function profileRoutes(route: Route, ctx: Context): void {
  async function present(userId: Id<'user'>) {
    const [profile, memberships, invites] = await Promise.all([
      getProfile(ctx.db, userId),
      membershipsOf(ctx.db, userId),
      invitesFor(ctx.db, userId),
    ])
    return {
      ...profile,
      _id: userId,
      socialLinks: profile.socialLinks ?? {},
      cardTheme: profile.cardTheme ?? 'BLUE',
      cardMode: profile.cardMode ?? 'dark',
      teamInfo: memberships.map(({ teamId, game, role }) => ({ teamId, teamForWhichGame: game, teamRole: role })),
      teamInviteRequests: invites.map((invite) => invite.teamId),
    }
  }

  route(
    'GET /user',
    signedInAs(({ query }) => [query.id]),
    ({ caller }) => present(caller.userId),
  )

  async function save({ caller, body }: { caller: Caller; body: ProfileChanges }) {
    await updateProfile(ctx.db, caller.userId, body)
    return present(caller.userId)
  }
  const namedInPath = signedInAs(({ params }: { params: { userId: Id<'user'> } }) => [params.userId])
  route('POST /user/updateUserDetails', signedIn, save)
  route(
    'POST /user/addPersonalDetails',
    signedInAs(({ body }) => [body.userId]),
    save,
  )
  route('POST /user/:userId/education', namedInPath, save)
  route('POST /user/:userId/gaming', namedInPath, save)

  route('POST /user/searchUser', signedIn, ({ body }) => searchPlayers(ctx.db, body.query))
}

import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, searchPlayers, signedIn, signedInAs } from '../accounts/index.ts'
import { type ProfileChanges, presentProfile, updateProfile } from './profiles.ts'

export function profileRoutes(route: Route, ctx: Context): void {
  route(
    'GET /user',
    signedInAs(({ query }) => [query.id]),
    ({ caller }) => presentProfile(ctx.db, caller.userId),
  )

  async function save({ caller, body }: { caller: Caller; body: ProfileChanges }) {
    await updateProfile(ctx.db, caller.userId, body)
    return presentProfile(ctx.db, caller.userId)
  }
  const namedInPath = signedInAs(({ params }: { params: { userId: Id<'user'> } }) => [params.userId])
  const namedInBody = signedInAs(({ body }: { body: { userId?: Id<'user'> } }) => [body.userId])
  route('POST /user/updateUserDetails', namedInBody, save)
  route('POST /user/addPersonalDetails', namedInBody, save)
  route('POST /user/:userId/education', namedInPath, save)
  route('POST /user/:userId/gaming', namedInPath, save)

  route('POST /user/searchUser', signedIn, ({ body }) => searchPlayers(ctx.db, body.query))
}

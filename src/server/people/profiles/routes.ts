import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, searchPlayers, signedIn, signedInAs } from '../accounts/index.ts'
import { type ProfileChanges, presentProfile, saveOwnDetails } from './profiles.ts'

type Claim = { userId?: Id<'user'> }
const themselves = signedInAs(({ params, body }: { params?: Claim; body: Claim }) => [params?.userId, body.userId])

export function profileRoutes(route: Route, ctx: Context): void {
  route(
    'GET /user',
    signedInAs(({ query }) => [query.id]),
    ({ caller }) => presentProfile(ctx.db, caller.userId),
  )

  async function save({ caller, body }: { caller: Caller; body: ProfileChanges }) {
    await saveOwnDetails(ctx, caller.userId, body)
    return presentProfile(ctx.db, caller.userId)
  }
  route('POST /user/updateUserDetails', themselves, save)
  route('POST /user/addPersonalDetails', themselves, save)
  route('POST /user/:userId/education', themselves, save)
  route('POST /user/:userId/gaming', themselves, save)

  route('POST /user/searchUser', signedIn, ({ body }) => searchPlayers(ctx.db, body.query))
}

import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { signedIn } from '../accounts/index.ts'
import { postToBoard, readBoard, removePost } from './posts.ts'

const poster = { ...signedIn, name: "a player without a team in the game, or a team's leader" }

export function squadBoardRoutes(route: Route, ctx: Context): void {
  route('GET /boards/:game', signedIn, ({ caller, params, query }) =>
    readBoard(ctx, caller.userId, { ...params, ...query }),
  )

  route('PUT /boards/:game/post', poster, async ({ caller, params, body }) => {
    await postToBoard(ctx, caller.userId, params.game, body.note)
    return { message: msg('You are on the board') }
  })

  route('DELETE /boards/:game/post', poster, async ({ caller, params }) => {
    await removePost(ctx, caller.userId, params.game)
    return { message: msg('Post taken down') }
  })
}

import type { Context } from '#platform/context.ts'
import type { EventStreams } from '#platform/http/event-streams.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { signedIn } from '../accounts/index.ts'
import { markRead, notificationsOf } from './notifications.ts'

export function notificationRoutes(route: Route, ctx: Context, streams: EventStreams): void {
  route('GET /notifications', signedIn, ({ caller, query }) => notificationsOf(ctx.db, caller.userId, query))

  route('PUT /notifications/read', signedIn, async ({ caller, body }) => {
    await markRead(ctx, caller.userId, body.upTo)
    return { message: 'Marked as read' }
  })

  route(
    'GET /notifications/events',
    signedIn,
    async ({ caller, reply }) => new Sent(streams.open(reply, caller.userId)),
  )
}

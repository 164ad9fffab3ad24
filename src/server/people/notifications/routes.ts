import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { EventStreams } from '#platform/http/event-streams.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { anyoneKnownByToken, signedIn } from '../accounts/index.ts'
import { markRead, notificationsOf } from './notifications.ts'
import { alertSettingsOf, saveAlertChoice, subscribeToPush, unsubscribeFromPush } from './settings.ts'
import { unreadCounter } from './unread.ts'
import { describeSubscription, ownUnsubscribeCode, subscribeAgain, unsubscribe } from './unsubscribing.ts'

const linkHolder = { ...anyone, name: "whoever holds a mail's link" }

export function notificationRoutes(route: Route, ctx: Context, streams: EventStreams): void {
  route('GET /notifications', signedIn, ({ caller, query }) => notificationsOf(ctx.db, caller.userId, query))

  route('GET /notifications/unread', signedIn, async ({ caller }) => {
    const unread = await unreadCounter(ctx)(caller.userId)
    return { unread: unread ?? 0 }
  })

  route('GET /alerts', signedIn, ({ caller }) => alertSettingsOf(ctx, caller))
  route('PUT /alerts/:kind', signedIn, async ({ caller, params, body }) => {
    await saveAlertChoice(ctx.db, caller.userId, params.kind, body)
    return alertSettingsOf(ctx, caller)
  })
  route('PUT /push-subscription', signedIn, async ({ caller, body }) => {
    await subscribeToPush(ctx, caller, body)
    return alertSettingsOf(ctx, caller)
  })
  route('DELETE /push-subscription', signedIn, async ({ caller }) => {
    await unsubscribeFromPush(ctx.db, caller)
    return alertSettingsOf(ctx, caller)
  })
  route('PUT /notifications/read', signedIn, async ({ caller, body }) => {
    await markRead(ctx, caller.userId, body.upTo)
    return { message: msg('Marked as read') }
  })

  route('GET /user/unsubscription', signedIn, async ({ caller }) => ({
    code: await ownUnsubscribeCode(ctx, caller.userId),
  }))
  route('GET /unsubscription', linkHolder, ({ query }) => describeSubscription(ctx, query.code))
  route('POST /unsubscription', linkHolder, async ({ body }) => {
    await unsubscribe(ctx, body.code)
    return { message: msg('You have unsubscribed') }
  })
  route('DELETE /unsubscription', linkHolder, async ({ body }) => {
    await subscribeAgain(ctx, body.code)
    return { message: msg('You will get this mail again') }
  })

  route(
    'GET /notifications/events',
    signedIn,
    async ({ caller, reply }) => new Sent(streams.openAsReleased(reply, { players: [caller.userId] })),
  )
  route('GET /events', anyoneKnownByToken, async ({ caller: userId, query, reply }) => {
    return new Sent(streams.open(reply, { ...query, players: userId ? [userId] : [] }))
  })
}

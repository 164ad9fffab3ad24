import { eq, or, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { prepared } from '#platform/db/prepared.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { canEncryptTo, isPushService, vapidKeys } from '#platform/push.ts'
import { ALERT_KINDS, ALERTS, type AlertKind, wants } from '#rules/alerts.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, lockUser, users } from '../accounts/index.ts'
import { alertChoices, pushSubscriptions } from './tables.ts'

const ofSession = ({ sessionId }: Caller) => eq(pushSubscriptions.sessionId, sessionId)

const readSettings = prepared('alert settings', (db) =>
  db
    .select({ choices: alertChoices.choices, subscribed: pushSubscriptions.sessionId })
    .from(users)
    .leftJoin(alertChoices, eq(alertChoices.userId, users.id))
    .leftJoin(pushSubscriptions, eq(pushSubscriptions.sessionId, sql.placeholder('sessionId')))
    .where(eq(users.id, sql.placeholder('userId'))),
)

export async function alertSettingsOf(ctx: Context, { userId, sessionId }: Caller): Promise<Parsed<'GET /alerts'>> {
  const { choices, subscribed } = onlyRow(await readSettings(ctx.db, { userId, sessionId }))
  return {
    pushKey: vapidKeys(ctx).publicKey,
    subscribed: subscribed !== null,
    kinds: ALERT_KINDS.map((kind) => ({
      kind,
      push: wants(choices, kind, 'push'),
      mail: ALERTS[kind].mail === undefined ? null : wants(choices, kind, 'mail'),
    })),
  }
}

export async function saveAlertChoice(
  db: Db,
  userId: Id<'user'>,
  kind: AlertKind,
  { push, mail }: Parsed<'PUT /alerts/:kind', 'body'>,
): Promise<void> {
  await db
    .insert(alertChoices)
    .values({ userId, choices: { [`${kind} push`]: push, [`${kind} mail`]: mail } })
    .onConflictDoUpdate({
      target: alertChoices.userId,
      set: { choices: sql`${alertChoices.choices} || excluded.choices` },
    })
}

/** A browser belongs to whoever subscribed it last. */
export async function subscribeToPush(
  ctx: Context,
  caller: Caller,
  subscription: Parsed<'PUT /push-subscription', 'body'>,
): Promise<void> {
  if (!isPushService(ctx.config, subscription.endpoint)) throw new Refusal('unknown_push_service').at('endpoint')
  if (!canEncryptTo(subscription.keys))
    throw new Refusal('invalid_input', { fault: 'keys must be as the browser gave them' }).at('keys')
  const endpointDigest = ctx.secrets.digest('push endpoint', subscription.endpoint)
  await ctx.db.transact(async (tx) => {
    await lockUser(tx, caller.userId)
    await tx
      .delete(pushSubscriptions)
      .where(or(ofSession(caller), eq(pushSubscriptions.endpointDigest, endpointDigest)))
    await tx
      .insert(pushSubscriptions)
      .values({ ...caller, endpointDigest, sealed: ctx.secrets.seal('push', subscription) })
      .onConflictDoNothing()
  })
}

export async function unsubscribeFromPush(db: Db, caller: Caller): Promise<void> {
  await db.delete(pushSubscriptions).where(ofSession(caller))
}

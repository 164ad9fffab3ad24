import { alertOperators } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { countAttempt } from '#platform/throttle/throttle.ts'

const ALARMS = { name: 'alarms', most: 1, seconds: 3600 }

/** Logs each, and tells the operators once an hour for each subject: an outage fails every refund of a cancellation. */
export async function raiseAlarm(ctx: Context, tx: Tx, subject: string, text: string): Promise<void> {
  ctx.log.error({ text }, subject)
  const waitMs = await countAttempt(tx, ALARMS, subject, ctx.clock())
  if (!waitMs) await alertOperators(ctx, tx, subject, text)
}

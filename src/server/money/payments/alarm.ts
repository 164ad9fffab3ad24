import { alertOperators } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { countAttempt } from '#platform/throttle/throttle.ts'
import type { Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'

const ALARMS = { name: 'alarms', most: 1, seconds: 3600 }

/** Logs each, and tells the operators once an hour for each subject: an outage fails every refund of a cancellation. */
export async function raiseAlarm(ctx: Context, tx: Tx, subject: Words, text: Words): Promise<void> {
  const subjectInEnglish = inEnglish(subject)
  ctx.log.error({ text: inEnglish(text) }, subjectInEnglish)
  const waitMs = await countAttempt(tx, ALARMS, subjectInEnglish, ctx.clock())
  if (!waitMs) await alertOperators(ctx, tx, subject, text)
}

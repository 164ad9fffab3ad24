import { and, eq, gt } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { type Context, secondsAfter } from '../context.ts'
import { givenAnswers } from './tables.ts'

const KEPT_SECONDS = 30 * 60
/** The key is all that tells its sender from a stranger, so one that could be guessed is ignored. */
const LEAST_KEY_LENGTH = 16

/**
 * For work that uses up a code, a proof or a password. The same request with the same `Idempotency-Key` gets the same
 * outcome again, which has to be JSON. Unlike `answerOnce` it opens no transaction: the work may hash or ask Google,
 * and a wrong try must stay counted.
 */
export async function repeatable<Outcome>(
  ctx: Context,
  { headers, url, rawBody }: FastifyRequest,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  const key = headers['idempotency-key'] ?? ''
  if (key.length < LEAST_KEY_LENGTH) return work()

  const request = ctx.secrets.digest('request', JSON.stringify([ctx.actorId, key, url, rawBody]))
  const [given] = await ctx.db
    .select()
    .from(givenAnswers)
    .where(and(eq(givenAnswers.request, request), gt(givenAnswers.expiresAt, ctx.clock())))
  if (given) return ctx.secrets.open<{ outcome: Outcome }>('answer', given.sealedAnswer).outcome

  const outcome = await work()
  const kept = {
    sealedAnswer: ctx.secrets.seal('answer', { outcome }),
    expiresAt: secondsAfter(ctx.clock(), KEPT_SECONDS),
  }
  await ctx.db
    .insert(givenAnswers)
    .values({ request, ...kept })
    .onConflictDoUpdate({ target: givenAnswers.request, set: kept })
  return outcome
}

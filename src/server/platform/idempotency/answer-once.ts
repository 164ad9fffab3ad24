import { and, eq, gt } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { type Context, secondsAfter } from '../context.ts'
import { givenAnswers } from './tables.ts'

const KEPT_SECONDS = 24 * 3600

export const IDEMPOTENCY_NOTE = 'Sent again within a day with the same `Idempotency-Key` header, it is done once.'

/**
 * Makes a change and gives its answer, as JSON, unless the caller has sent the same request with the same key before.
 * Then it gives that answer. The change gets a context whose `db` is the transaction that also stores the answer, so
 * neither is kept without the other, and a refusal is not kept at all.
 */
export function answerOnce(
  ctx: Context,
  { headers, method, url, rawBody }: FastifyRequest,
  change: (ctx: Context) => Promise<string>,
): Promise<string> {
  const key = headers['idempotency-key']
  return ctx.db.transact(async (tx) => {
    const inTransaction = { ...ctx, db: tx }
    if (!key) return change(inTransaction)

    const request = ctx.secrets.digest('request', JSON.stringify([ctx.actorId, key, method, url, rawBody]))
    // A retry can arrive while the first try is still at work.
    await tx.executeSql('select pg_advisory_xact_lock(hashtextextended($1, 0))', [request])
    const [given] = await tx
      .select()
      .from(givenAnswers)
      .where(and(eq(givenAnswers.request, request), gt(givenAnswers.expiresAt, ctx.clock())))
    if (given) return ctx.secrets.open<string>('answer', given.sealedAnswer)

    const answer = await change(inTransaction)
    const kept = {
      sealedAnswer: ctx.secrets.seal('answer', answer),
      expiresAt: secondsAfter(ctx.clock(), KEPT_SECONDS),
    }
    await tx
      .insert(givenAnswers)
      .values({ request, ...kept })
      .onConflictDoUpdate({ target: givenAnswers.request, set: kept })
    return answer
  })
}

import { and, eq, gt } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { Refusal } from '#contract/refusals.ts'
import { type Context, oncePerSite, secondsAfter } from '../context.ts'
import { countAttempt } from '../throttle/throttle.ts'
import { givenAnswers } from './tables.ts'

const KEPT_SECONDS = 30 * 60
/** The key is all that tells its sender from a stranger, so one that could be guessed is ignored. */
const LEAST_KEY_LENGTH = 16
/** A key can be left on a shared device, and its finder must not guess at the code that went with it. */
const REPEATS = { name: 'repeats', most: 10, seconds: KEPT_SECONDS }

interface Answer<Outcome> {
  bodyDigest: string
  outcome: Outcome
}

/** What to say to a changed request, where it is refused only because the first one was done. */
interface IfChanged {
  refusedAs: string
  say: 'account_was_made' | 'password_was_set'
}

/** A connection can drop while its request is still at work, and the repeat then has to wait for that outcome. */
const oneAtATime = oncePerSite(() => {
  const lastOf = new Map<string, Promise<unknown>>()
  return <T>(request: string, run: () => Promise<T>): Promise<T> => {
    const turn = Promise.resolve(lastOf.get(request)).then(run, run)
    lastOf.set(request, turn)
    return turn.finally(() => {
      if (lastOf.get(request) === turn) lastOf.delete(request)
    })
  }
})

async function recall<Outcome>(ctx: Context, request: string): Promise<Answer<Outcome> | undefined> {
  const [given] = await ctx.db
    .select()
    .from(givenAnswers)
    .where(and(eq(givenAnswers.request, request), gt(givenAnswers.expiresAt, ctx.clock())))
  if (!given) return undefined
  const waitMs = await countAttempt(ctx.db, REPEATS, request, ctx.clock())
  return waitMs ? undefined : ctx.secrets.open('answer', given.sealedAnswer)
}

async function keep(ctx: Context, request: string, answer: Answer<unknown>): Promise<void> {
  const kept = { sealedAnswer: ctx.secrets.seal('answer', answer), expiresAt: secondsAfter(ctx.clock(), KEPT_SECONDS) }
  await ctx.db
    .insert(givenAnswers)
    .values({ request, ...kept })
    .onConflictDoUpdate({ target: givenAnswers.request, set: kept })
}

/**
 * For work that uses up a code, a proof or a password. The same request with the same `Idempotency-Key` gets the same
 * outcome again, which has to be JSON. Unlike `answerOnce` it opens no transaction: the work may hash or ask Google,
 * and a wrong try must stay counted.
 */
export function repeatable<Outcome>(
  ctx: Context,
  { headers, url, rawBody }: FastifyRequest,
  work: () => Promise<Outcome>,
  ifChanged?: IfChanged,
): Promise<Outcome> {
  const key = headers['idempotency-key'] ?? ''
  if (key.length < LEAST_KEY_LENGTH) return work()

  const request = ctx.secrets.digest('request', JSON.stringify([ctx.actorId, key, url]))
  const bodyDigest = ctx.secrets.digest('request', JSON.stringify([key, rawBody]))
  return oneAtATime(ctx)(request, async () => {
    const given = await recall<Outcome>(ctx, request)
    if (given?.bodyDigest === bodyDigest) return given.outcome

    const outcome = await work().catch((error) => {
      if (given && error instanceof Refusal && error.code === ifChanged?.refusedAs) throw new Refusal(ifChanged.say)
      throw error
    })
    await keep(ctx, request, { bodyDigest, outcome })
    return outcome
  })
}

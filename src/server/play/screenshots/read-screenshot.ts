import { and, eq, isNull, lte } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { getTournament } from '#hosting/tournaments/index.ts'
import { findImage, IMAGES_AT, storeImage } from '#people/images/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Job } from '#platform/jobs.ts'
import type { Task } from '#platform/scheduler.ts'
import { SPARE_CORES } from '#platform/threads.ts'
import type { Id } from '#rules/ids.ts'
import { canReadScreens } from '#rules/screens/cards.ts'
import { getMatch } from '../matches/index.ts'
import { readPageInTurn } from '../screen-reader/index.ts'
import { isWaiting, pageReadings } from './tables.ts'

const READINGS_KEPT_SECONDS = 7 * 86_400

/** Stores a page, and queues it unless it has been read already. Gives its address. */
export async function addScreenshot(ctx: Context, userId: Id<'user'>, matchId: Id<'match'>, path: string) {
  const { tournamentId } = await getMatch(ctx.db, matchId)
  const { game } = await getTournament(ctx.db, tournamentId)
  const url = await storeImage(ctx, userId, path, 'resultPage')
  if (!canReadScreens(game)) return url
  const hash = url.slice(IMAGES_AT.length)
  const afresh = { queuedAt: ctx.clock(), fault: null }
  await ctx.db.transact(async (tx) => {
    const queued = await tx
      .insert(pageReadings)
      .values({ hash, ...afresh })
      .onConflictDoUpdate({ target: pageReadings.hash, set: afresh, setWhere: isNull(pageReadings.cards) })
      .returning({ hash: pageReadings.hash })
    await ctx.jobs.enqueue(tx, readScreenshot, ...queued)
  })
  return url
}

/** A referee is watching, so a failure is told at once and not tried again for days. Adding the page again does that. */
async function readOrFault({ log }: Context, webp: Buffer) {
  try {
    return { cards: await readPageInTurn(webp) }
  } catch (err) {
    log.error({ err }, 'a screenshot could not be read')
    const isTooHeavy = err instanceof Refusal && err.code === 'screens_too_heavy'
    return { fault: isTooHeavy ? 'tooHeavy' : 'failed' } as const
  }
}

export const readScreenshot: Job<{ hash: string }> = {
  name: 'read-screenshot',
  atOnce: SPARE_CORES,
  async run(ctx, { hash }) {
    const stillWaiting = and(eq(pageReadings.hash, hash), isWaiting)
    if ((await ctx.db.$count(pageReadings, stillWaiting)) === 0) return
    const webp = await findImage(ctx.db, IMAGES_AT + hash)
    if (!webp) return
    const outcome = await readOrFault(ctx, webp)
    await ctx.db.update(pageReadings).set(outcome).where(stillWaiting)
  },
}

const isOld = ({ clock }: Context) => lte(pageReadings.queuedAt, secondsAfter(clock(), -READINGS_KEPT_SECONDS))

export const sweepReadings: Task = {
  name: 'sweeping the readings of screenshots',
  everyMs: 600_000,
  due: (ctx) => ctx.db.select({ hash: pageReadings.hash }).from(pageReadings).where(isOld(ctx)),
  async run(ctx) {
    await ctx.db.delete(pageReadings).where(isOld(ctx))
  },
}

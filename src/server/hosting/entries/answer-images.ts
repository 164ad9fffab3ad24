import { and, eq, inArray, lte, or } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { cleanImage } from '#people/images/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow, onlyRow } from '#platform/db/rows.ts'
import type { Task } from '#platform/scheduler.ts'
import { ANSWER_IMAGE_DAYS, UNUSED_IMAGE_HOURS } from '#rules/admission.ts'
import type { Id } from '#rules/ids.ts'
import { getPublishedTournament, tournaments } from '../tournaments/index.ts'
import { answerImages } from './tables.ts'

const HOUR_SECONDS = 3600

export async function storeAnswerImage(
  ctx: Context,
  tournamentId: Id<'tournament'>,
  uploadedBy: Id<'user'>,
  path: string,
): Promise<Id<'answerImage'>> {
  const { questions, completedAt, cancelledAt } = await getPublishedTournament(ctx.db, tournamentId)
  if (completedAt || cancelledAt) throw new Refusal('tournament_over')
  if (questions.every(({ kind }) => kind !== 'image')) throw new Refusal('no_picture_asked')
  const webp = await cleanImage(ctx, uploadedBy, path, 'answer')
  const stored = await ctx.db
    .insert(answerImages)
    .values({ tournamentId, uploadedBy, webp, createdAt: ctx.clock() })
    .returning({ id: answerImages.id })
  return onlyRow(stored).id
}

/** Keeps an upload as an answer. False unless this player uploaded it, for this tournament. */
export async function markAnswered(
  tx: Tx,
  id: Id<'answerImage'>,
  tournamentId: Id<'tournament'>,
  userId: Id<'user'>,
): Promise<boolean> {
  const isTheirs = and(eq(answerImages.tournamentId, tournamentId), eq(answerImages.uploadedBy, userId))
  const marked = await tx
    .update(answerImages)
    .set({ answered: true })
    .where(and(eq(answerImages.id, id), isTheirs))
    .returning({ id: answerImages.id })
  return marked.length > 0
}

const answeredWith = (id: Id<'answerImage'>) => and(eq(answerImages.id, id), eq(answerImages.answered, true))

/** Without its bytes, which the access rule has no use for. */
export async function getAnswerImage(db: Db, id: Id<'answerImage'>) {
  const rows = await db.select({ tournamentId: answerImages.tournamentId }).from(answerImages).where(answeredWith(id))
  return foundRow(rows, 'picture')
}

export async function readAnswerImage(db: Db, id: Id<'answerImage'>): Promise<Buffer> {
  const rows = await db.select({ webp: answerImages.webp }).from(answerImages).where(answeredWith(id))
  return foundRow(rows, 'picture').webp
}

function expiredImages({ db, clock }: Context) {
  const uploadedBefore = secondsAfter(clock(), -UNUSED_IMAGE_HOURS * HOUR_SECONDS)
  const endedBefore = secondsAfter(clock(), -ANSWER_IMAGE_DAYS * 24 * HOUR_SECONDS)
  const neverUsed = and(eq(answerImages.answered, false), lte(answerImages.createdAt, uploadedBefore))
  return db
    .select({ id: answerImages.id })
    .from(answerImages)
    .innerJoin(tournaments, eq(tournaments.id, answerImages.tournamentId))
    .where(or(neverUsed, lte(tournaments.completedAt, endedBefore), lte(tournaments.cancelledAt, endedBefore)))
}

export const sweepAnswerImages: Task = {
  name: 'sweeping answer images',
  everyMs: 600_000,
  due: expiredImages,
  async run(ctx) {
    await ctx.db.delete(answerImages).where(inArray(answerImages.id, expiredImages(ctx)))
  },
}

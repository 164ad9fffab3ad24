import type { FastifyRequest } from 'fastify'
import { Refusal } from '#contract/refusals.ts'
import { withUploadedImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { throttleAddress } from '#platform/throttle/throttle.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import type { Card } from '#rules/screens/cards.ts'
import { readPictureAt } from '../screen-reader/index.ts'

const PAGES = { name: 'maker-screenshots', most: 60, seconds: 1800 }
/** Visitors take one turn between them, so a referee's page waits behind one of theirs at most. */
const throughVisitorsQueue = createWorkQueue({ atOnce: 1, mostWaiting: 4, refusal: 'busy' })

/** For the points-table maker, which keeps nothing. So the visitor's browser waits, and merges the pages itself. */
export async function readForVisitor(ctx: Context, request: FastifyRequest): Promise<Card[]> {
  await throttleAddress(ctx, ctx.db, PAGES, request.ip)
  return withUploadedImage(request, async (path) => {
    const cards = await throughVisitorsQueue(() => readPictureAt(path))
    if (cards.length === 0) throw new Refusal('no_result_screen')
    return cards
  })
}

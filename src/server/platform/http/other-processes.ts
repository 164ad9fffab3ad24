import { randomUUID } from 'node:crypto'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { API_BASE } from '#contract/base.ts'
import type { Context } from '../context.ts'
import { endsWithin } from '../ends-within.ts'
import { sharedReads } from '../share-read.ts'
import { isForPage, isPartOfPage, isRead } from './request-kinds.ts'

const GREETING = 'serving'
const REPLY = 'serving too'
/** If the database is silent for this long, what is kept is better than no answer. */
const LONGEST_WAIT_MS = 2000

/** Processes that serve one database greet each other. Gives the way to ask whether this one has ever had company. */
function watchForOthers(app: FastifyInstance, { db, events, log }: Context): () => boolean {
  const self = randomUUID()
  let hasOthers = false

  async function tellOthers(name: string): Promise<void> {
    if (!events.isListening()) return
    const telling = db.transact((tx) => events.publish(tx, name, [self]))
    await telling.catch((err) => log.warn({ err }, 'other processes were not told of this one'))
  }

  events.subscribe({
    onChange({ name, topics }) {
      if (topics.has(self)) return
      if (name === GREETING || name === REPLY) hasOthers = true
      if (name === GREETING) void tellOthers(REPLY)
    },
    onGap: () => void tellOthers(GREETING),
  })
  app.addHook('onReady', async () => {
    await endsWithin(LONGEST_WAIT_MS, tellOthers(GREETING))
  })
  return () => hasOthers
}

function mayUseWhatIsKept(request: FastifyRequest): boolean {
  if (isForPage(request)) return true
  return isRead(request) && request.url.startsWith(API_BASE) && !isPartOfPage(request)
}

/**
 * A page can hear of a result from one process and ask another, which has not heard yet. It would get the old table, and
 * keep it. So where there are several, a read waits until this one has heard of all that was saved before it came.
 */
export function keepInStepWithOthers(app: FastifyInstance, ctx: Context): void {
  const hasOthers = watchForOthers(app, ctx)
  const catchUp = () => endsWithin(LONGEST_WAIT_MS, ctx.events.catchUp())

  app.addHook('onRequest', (request, _reply, next) => {
    if (!hasOthers() || !mayUseWhatIsKept(request)) return next()
    void sharedReads(ctx)('changes so far', catchUp).then(() => next())
  })
}

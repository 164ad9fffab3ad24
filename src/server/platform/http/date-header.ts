import type { FastifyInstance } from 'fastify'
import type { Clock } from '../context.ts'

/** From the site's clock, since browsers set their countdowns by it. It is written out once a second. */
export function addDateHeader(app: FastifyInstance, clock: Clock): void {
  let last = { second: 0, text: '' }
  app.addHook('onRequest', (_request, reply, next) => {
    const now = clock()
    const second = Math.floor(now.getTime() / 1000)
    if (second !== last.second) last = { second, text: now.toUTCString() }
    reply.header('date', last.text)
    next()
  })
}

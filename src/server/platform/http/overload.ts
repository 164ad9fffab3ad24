import type { FastifyInstance, FastifyRequest } from 'fastify'
import { API_BASE } from '#contract/base.ts'
import type { Call } from '#contract/call.ts'
import { calls } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { CONSOLE_PAGE, ROOM_CALLS, URGENT_HEADER } from '#contract/urgent.ts'
import { isForPage, isPartOfPage, isRead } from './request-kinds.ts'

declare module 'fastify' {
  interface FastifyRequest {
    /** Whether it is among the reads under way. */
    isInLine: boolean
  }
}

/** With fewer reads under way than this, the process is keeping up. */
const FEW_READS = 50
/** A burst is let in whole. Once the process has not kept up for this long, it takes only `MOST_READS`. */
export const BURST_MS = 1000
export const MOST_READS = 200

const ROOM_PAGE = /^\/(pass(\?|$)|duel\/)/

const pathOf = (name: string) => name.replace('GET ', API_BASE)
const ROOM_PATHS = new Set(ROOM_CALLS.map(pathOf))
/** A stream costs no query, and files wait in queues of their own. */
const JSON_READS = Object.entries<Call>(calls).filter(([name, { produces }]) => name.startsWith('GET ') && !produces)
const JSON_PATHS = new Set(JSON_READS.map(([name]) => pathOf(name)))

/** The match goes on only if its referees can work, and rooms can be fetched. */
function isSpared(request: FastifyRequest, path: string): boolean {
  if (isForPage(request)) return ROOM_PAGE.test(request.url) || CONSOLE_PAGE.test(request.url)
  return ROOM_PATHS.has(path) || URGENT_HEADER in request.headers
}

/**
 * When more is asked than the process can do, it refuses new pages and reads at once, and so has time for what is urgent.
 * The sign is the line of reads, not the event loop's delay: they wait for connections to the database, so the loop's turns
 * stay short however long the line gets.
 */
export function addLoadShedding(app: FastifyInstance): void {
  // Not a set of requests: one that changes this often keeps them from the young collector, which costs a fifth of the time.
  let underWay = 0
  let keptUpAt = performance.now()

  function isOverloaded(): boolean {
    const now = performance.now()
    if (underWay < FEW_READS) keptUpAt = now
    return underWay >= MOST_READS && now - keptUpAt > BURST_MS
  }

  function leaveLine(request: FastifyRequest): void {
    if (request.isInLine) underWay--
    request.isInLine = false
  }

  app.decorateRequest('isInLine', false)
  app.addHook('onRequest', (request, reply, next) => {
    const path = request.routeOptions.url ?? ''
    const isCounted = isRead(request) && (JSON_PATHS.has(path) || isForPage(request)) && !isPartOfPage(request)
    if (!isCounted) return next()
    if (isOverloaded() && !isSpared(request, path)) return next(new Refusal('overloaded'))
    underWay++
    request.isInLine = true
    // Fastify sends no failure to a caller who has gone.
    reply.raw.on('close', () => leaveLine(request))
    next()
  })
  // Not when the answer has left, which a slow phone can put off.
  app.addHook('onSend', (request, _reply, _payload, next) => {
    leaveLine(request)
    next()
  })
}

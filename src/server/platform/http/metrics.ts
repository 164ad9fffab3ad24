import type { FastifyInstance } from 'fastify'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '../context.ts'
import { sameSecret } from '../secrets.ts'
import type { EventStreams } from './event-streams.ts'

/** Counts of work that waits in the database, by kind. They are the same in every process. */
export type Backlog = () => Promise<Record<string, number>>

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10]

/** Serves `/metrics` to Prometheus, if METRICS_TOKEN is set. Must come before the routes that it is to time. */
export async function addMetrics(
  app: FastifyInstance,
  ctx: Context,
  streams: EventStreams,
  backlog: Backlog,
): Promise<void> {
  const { metricsToken } = ctx.config
  const registry = metricsToken ? await startMeasuring(app, ctx, streams, backlog) : undefined
  app.get('/metrics', { config: { access: 'the holder of METRICS_TOKEN' } }, async ({ headers }, reply) => {
    if (!registry) throw notFound('page')
    if (!sameSecret(headers.authorization ?? '', `Bearer ${metricsToken}`)) throw new Refusal('metrics_token_needed')
    return reply
      .header('cache-control', 'no-store')
      .type(registry.contentType)
      .send(await registry.metrics())
  })
}

async function startMeasuring(app: FastifyInstance, { events }: Context, streams: EventStreams, backlog: Backlog) {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client')
  const register = new Registry()
  collectDefaultMetrics({ register })
  const named = (name: string, help: string) => ({ name: `assemble_${name}`, help, registers: [register] })

  new Gauge({
    ...named('event_streams', 'Open event streams'),
    collect() {
      this.set(streams.count())
    },
  })
  new Gauge({
    ...named('database_listening', '1 while this process hears of changes from the database'),
    collect() {
      this.set(Number(events.isListening()))
    },
  })
  new Gauge({
    ...named('backlog', 'Work that is overdue or failing'),
    labelNames: ['kind'],
    async collect() {
      this.reset()
      // The other figures matter most when the database is away.
      const counts = events.isListening() ? await backlog().catch(() => undefined) : undefined
      for (const [kind, count] of Object.entries(counts ?? {})) this.set({ kind }, count)
    },
  })

  const labelNames = ['method', 'route', 'status']
  const durations = new Histogram({ ...named('request_seconds', 'Time taken to answer'), labelNames, buckets: SECONDS })
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode: status, elapsedTime }, next) => {
    durations.observe({ method, route: routeOptions.url ?? 'none', status }, elapsedTime / 1000)
    next()
  })
  return register
}

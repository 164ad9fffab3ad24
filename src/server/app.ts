import compress from '@fastify/compress'
import cookie from '@fastify/cookie'
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import { serializerCompiler } from 'fastify-type-provider-zod'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { anyone, requireAccessRules } from '#platform/http/access.ts'
import { addDateHeader } from '#platform/http/date-header.ts'
import { addErrorHandling, MOST_BODY_BYTES, sendFailure } from '#platform/http/errors.ts'
import { createEventStreams } from '#platform/http/event-streams.ts'
import { addGuards } from '#platform/http/guards.ts'
import { addMetrics } from '#platform/http/metrics.ts'
import { addOpenApi } from '#platform/http/openapi.ts'
import { RequestLog } from '#platform/http/request-log.ts'
import { createRouter } from '#platform/http/router.ts'
import { serveWeb } from '#platform/http/web.ts'
import { jobBacklog } from '#platform/jobs.ts'
import { sendMail } from '#platform/mail.ts'
import { sendSms } from '#platform/sms.ts'
import { accountRoutes } from './features/accounts/index.ts'
import { announcementRoutes } from './features/announcements/index.ts'
import { boardRoutes } from './features/board/index.ts'
import { bookRoutes } from './features/books/index.ts'
import { consoleRoutes } from './features/console/index.ts'
import { disputeRoutes } from './features/disputes/index.ts'
import { drawRoutes } from './features/draws/index.ts'
import { countSeats, entryRoutes } from './features/entries/index.ts'
import { gameProfileRoutes } from './features/game-profiles/index.ts'
import { groupRoutes } from './features/groups/index.ts'
import { imageRoutes } from './features/images/index.ts'
import { localRoutes } from './features/local/index.ts'
import { matchRoutes } from './features/matches/index.ts'
import { notificationRoutes, sendPush } from './features/notifications/index.ts'
import { operatorRoutes } from './features/operator/index.ts'
import { createOrganization, organizationRoutes, staffRoutes } from './features/organizations/index.ts'
import { createPreviews, pageRoutes } from './features/pages/index.ts'
import { paymentBacklog, paymentRoutes } from './features/payments/index.ts'
import { privacyRoutes } from './features/privacy/index.ts'
import { prizeRoutes } from './features/prizes/index.ts'
import { profileRoutes } from './features/profiles/index.ts'
import { resultRoutes } from './features/results/index.ts'
import { rosterRoutes } from './features/rosters/index.ts'
import { scrimRoutes } from './features/scrims/index.ts'
import { shareRoutes } from './features/share/index.ts'
import { teamRoutes } from './features/teams/index.ts'
import { tournamentRoutes } from './features/tournaments/index.ts'

export const JOBS = [sendMail, sendSms, sendPush]

export async function buildApp(ctx: Context, web = serveWeb): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = ctx.log
  const app = Fastify({
    loggerInstance,
    logController: new RequestLog(),
    bodyLimit: MOST_BODY_BYTES,
    // Long enough for a 10 MB upload on a weak signal.
    requestTimeout: 300_000,
    trustProxy: ctx.config.trustedProxies,
    frameworkErrors: sendFailure,
    return503OnClosing: false,
    routerOptions: { caseSensitive: false },
  })
  requireAccessRules(app)
  addErrorHandling(app)
  app.setSerializerCompiler(serializerCompiler)
  await addGuards(app, ctx.config)
  await app.register(cookie).register(compress, { globalDecompression: false })
  await addOpenApi(app)
  addDateHeader(app, ctx.clock)

  const streams = createEventStreams(app, ctx.events)
  await addMetrics(app, ctx, streams, async () => ({ ...(await jobBacklog(ctx.db)), ...(await paymentBacklog(ctx)) }))

  const under = (tag: string) => createRouter(app, ctx, tag)
  accountRoutes(under('Accounts'), ctx, createOrganization)
  profileRoutes(under('Profiles'), ctx)
  gameProfileRoutes(under('Game profiles'), ctx)
  imageRoutes(under('Images'), ctx)
  teamRoutes(under('Teams'), ctx)
  rosterRoutes(under('Teams'), ctx)
  boardRoutes(under('Boards'), ctx)
  pageRoutes(under('Public pages'), ctx)
  notificationRoutes(under('Notifications'), ctx, streams)
  privacyRoutes(under('Privacy'), ctx)
  organizationRoutes(under('Organizations'), ctx)
  staffRoutes(under('Staff'), ctx)
  tournamentRoutes(under('Tournaments'), ctx, countSeats, streams)
  entryRoutes(under('Entries'), ctx)
  paymentRoutes(under('Payments'), ctx)
  drawRoutes(under('Groups'), ctx)
  groupRoutes(under('Groups'), ctx)
  matchRoutes(under('Matches'), ctx)
  resultRoutes(under('Results'), ctx)
  disputeRoutes(under('Results'), ctx)
  consoleRoutes(under('Console'), ctx)
  announcementRoutes(under('Notifications'), ctx)
  scrimRoutes(under('Scrims'), ctx)
  shareRoutes(under('Sharing'), ctx)
  prizeRoutes(under('Prizes'), ctx)
  bookRoutes(under('Books'), ctx)
  operatorRoutes(under('Operator'), ctx)
  if (ctx.config.local) localRoutes(under('Local mode'), ctx)

  app.get('/healthz', { config: { access: anyone.name }, logLevel: 'warn' }, async () => {
    await ctx.db.executeSql('select 1').catch(() => Promise.reject(new Refusal('unavailable')))
    return { data: { status: 'ok' } }
  })
  await web(app, ctx.config, createPreviews(ctx))
  return app
}

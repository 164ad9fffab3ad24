import compress from '@fastify/compress'
import cookie from '@fastify/cookie'
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import { serializerCompiler } from 'fastify-type-provider-zod'
import { addKeyGate, apiKeyRoutes, seenKeyId } from '#hosting/api-keys/index.ts'
import { answerRoutes, countSeats, entryRoutes } from '#hosting/entries/index.ts'
import { entryImportRoutes } from '#hosting/entry-imports/index.ts'
import { createOrganization, organizationRoutes, staffRoutes } from '#hosting/organizations/index.ts'
import { sponsorRoutes } from '#hosting/sponsors/index.ts'
import { tournamentRoutes } from '#hosting/tournaments/index.ts'
import { chargebackRoutes, noteChargeback } from '#money/chargebacks/index.ts'
import { addPaymentCallback, paymentBacklog, paymentRoutes } from '#money/payments/index.ts'
import { prizeRoutes } from '#money/prizes/index.ts'
import { settlementRoutes } from '#money/settlements/index.ts'
import { accountRoutes, carriesDeadCode, inAccountsLanguage, verifiedToken } from '#people/accounts/index.ts'
import { gameProfileRoutes } from '#people/game-profiles/index.ts'
import { imageRoutes } from '#people/images/index.ts'
import {
  addOneClickUnsubscribe,
  notificationRoutes,
  sendPush,
  unlessUnsubscribed,
} from '#people/notifications/index.ts'
import { profileRoutes } from '#people/profiles/index.ts'
import { squadBoardRoutes } from '#people/squad-board/index.ts'
import { teamRoutes } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import { requireAccessRules } from '#platform/http/access.ts'
import { addDateHeader } from '#platform/http/date-header.ts'
import { addErrorHandling, MOST_BODY_BYTES, sendFailure } from '#platform/http/errors.ts'
import { createEventStreams } from '#platform/http/event-streams.ts'
import { addGuards } from '#platform/http/guards.ts'
import { addHealthCheck } from '#platform/http/health.ts'
import { addMetrics } from '#platform/http/metrics.ts'
import { addOpenApi } from '#platform/http/openapi.ts'
import { keepInStepWithOthers } from '#platform/http/other-processes.ts'
import { addProbe } from '#platform/http/probe.ts'
import { RequestLog } from '#platform/http/request-log.ts'
import { createRouter } from '#platform/http/router.ts'
import { serveWeb } from '#platform/http/web.ts'
import { jobBacklog, unlessOutdated } from '#platform/jobs.ts'
import { sendAlertMail, sendMail, sendPassMail } from '#platform/mail.ts'
import { sendSms } from '#platform/sms.ts'
import { announcementRoutes } from '#play/announcements/index.ts'
import { disputeRoutes } from '#play/disputes/index.ts'
import { drawRoutes } from '#play/draws/index.ts'
import { duelRoutes } from '#play/duels/index.ts'
import { groupRoutes } from '#play/groups/index.ts'
import { matchRoutes } from '#play/matches/index.ts'
import { placementRoutes } from '#play/placements/index.ts'
import { refereeRoutes } from '#play/referees/index.ts'
import { reportRoutes } from '#play/reports/index.ts'
import { resultImportRoutes } from '#play/result-imports/index.ts'
import { resultRoutes } from '#play/results/index.ts'
import { scheduleRoutes } from '#play/schedules/index.ts'
import { readScreenshot, screenshotRoutes } from '#play/screenshots/index.ts'
import { seasonRoutes } from '#play/seasons/index.ts'
import { addApiReference } from '#publishing/api-reference/index.ts'
import { careerRoutes } from '#publishing/careers/index.ts'
import { certificateRoutes } from '#publishing/certificates/index.ts'
import { addSitemap, previewOf } from '#publishing/link-previews/index.ts'
import { openingRoutes } from '#publishing/openings/index.ts'
import { posterRoutes } from '#publishing/posters/index.ts'
import { amendmentRoutes } from '#workflows/amendments/index.ts'
import { banRoutes } from '#workflows/bans/index.ts'
import { lifecycleRoutes } from '#workflows/lifecycle/index.ts'
import { carryCorrectedUids, claimRoutes, lineupRoutes } from '#workflows/lineups/index.ts'
import { moderationRoutes } from '#workflows/moderation/index.ts'
import { operatorRoutes } from '#workflows/operator/index.ts'
import { carriesOnlyReplacedPasses, passRoutes } from '#workflows/passes/index.ts'
import { acceptTerms, carriesDeadGuardianLink, privacyRoutes } from '#workflows/privacy/index.ts'
import { followAvatar, followTeamName, renamingRoutes } from '#workflows/renaming/index.ts'
import { replacementRoutes } from '#workflows/replacements/index.ts'
import { scrimRoutes } from '#workflows/scrims/index.ts'
import { takeoverRoutes } from '#workflows/takeovers/index.ts'
import { tierRoutes } from '#workflows/tiers/index.ts'
import { withdrawalRoutes } from '#workflows/withdrawals/index.ts'
import { sandboxRoutes } from './sandbox-routes.ts'

export const JOBS = [
  unlessOutdated(unlessUnsubscribed(inAccountsLanguage(sendMail)), carriesDeadCode, carriesDeadGuardianLink),
  unlessUnsubscribed(sendAlertMail),
  unlessOutdated(unlessUnsubscribed(inAccountsLanguage(sendPassMail)), carriesOnlyReplacedPasses),
  unlessOutdated(sendSms, carriesDeadCode),
  sendPush,
  readScreenshot,
]

/** An answer of ordinary size costs less at once than as a stream, and never waits in the thread pool. */
const COMPRESSION = { globalDecompression: false, syncThreshold: 65_536 }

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
  await addGuards(app, ctx.config, {
    verify: (token) => verifiedToken(ctx, token),
    keyIdOf: (token) => seenKeyId(ctx, token),
  })
  addKeyGate(app, ctx)
  keepInStepWithOthers(app, ctx)
  await app.register(cookie).register(compress, COMPRESSION)
  await addOpenApi(app)
  addDateHeader(app, ctx.clock)

  const streams = createEventStreams(app, ctx)
  await addMetrics(app, ctx, streams, async () => {
    const ofJobs = await jobBacklog(ctx.db)
    const ofPayments = await paymentBacklog(ctx)
    return { ...ofJobs, ...ofPayments }
  })

  const under = (tag: string) => createRouter(app, ctx, tag)
  accountRoutes(under('Accounts'), ctx, { createOrganization, acceptTerms })
  profileRoutes(under('Profiles'), ctx)
  gameProfileRoutes(under('Game profiles'), ctx, carryCorrectedUids)
  imageRoutes(under('Images'), ctx, followAvatar)
  teamRoutes(under('Teams'), ctx, followTeamName)
  lineupRoutes(under('Teams'), ctx)
  squadBoardRoutes(under('Boards'), ctx)
  careerRoutes(under('Public pages'), ctx)
  certificateRoutes(under('Certificates'), ctx)
  openingRoutes(under('Openings'), ctx)
  notificationRoutes(under('Notifications'), ctx, streams)
  addOneClickUnsubscribe(app, ctx)
  privacyRoutes(under('Privacy'), ctx)
  organizationRoutes(under('Organizations'), ctx)
  staffRoutes(under('Staff'), ctx)
  apiKeyRoutes(under('API keys'), ctx)
  tournamentRoutes(under('Tournaments'), ctx, countSeats, streams)
  lifecycleRoutes(under('Tournaments'), ctx)
  amendmentRoutes(under('Tournaments'), ctx)
  entryRoutes(under('Entries'), ctx)
  entryImportRoutes(under('Entries'), ctx)
  answerRoutes(under('Entries'), ctx)
  claimRoutes(under('Entries'), ctx)
  renamingRoutes(under('Entries'), ctx)
  takeoverRoutes(under('Passes'), ctx)
  withdrawalRoutes(under('Entries'), ctx)
  passRoutes(under('Passes'), ctx, streams)
  paymentRoutes(under('Payments'), ctx, noteChargeback)
  addPaymentCallback(app, ctx)
  drawRoutes(under('Groups'), ctx)
  groupRoutes(under('Groups'), ctx)
  replacementRoutes(under('Groups'), ctx)
  refereeRoutes(under('Groups'), ctx)
  matchRoutes(under('Matches'), ctx)
  scheduleRoutes(under('Matches'), ctx)
  resultRoutes(under('Results'), ctx)
  placementRoutes(under('Results'), ctx)
  duelRoutes(under('Duels'), ctx)
  disputeRoutes(under('Results'), ctx)
  resultImportRoutes(under('Results'), ctx)
  screenshotRoutes(under('Results'), ctx)
  reportRoutes(under('Reports'), ctx)
  announcementRoutes(under('Notifications'), ctx)
  scrimRoutes(under('Scrims'), ctx)
  tierRoutes(under('Tiers'), ctx)
  seasonRoutes(under('Seasons'), ctx)
  banRoutes(under('Bans'), ctx)
  posterRoutes(under('Sharing'), ctx)
  sponsorRoutes(under('Sharing'), ctx)
  prizeRoutes(under('Prizes'), ctx)
  chargebackRoutes(under('Books'), ctx)
  settlementRoutes(under('Books'), ctx)
  operatorRoutes(under('Operator'), ctx)
  moderationRoutes(under('Moderation'), ctx)
  if (ctx.config.local) sandboxRoutes(under('Local mode'), ctx)

  addApiReference(app, ctx.config)
  addHealthCheck(app, ctx)
  addProbe(app, ctx)
  addSitemap(app, ctx)
  await web(app, ctx, previewOf)
  return app
}

import type { FastifyRequest } from 'fastify'
import { type Entry, entryCaptain, getEntry, passLinkOf } from '#hosting/entries/index.ts'
import { isStaff } from '#hosting/organizations/index.ts'
import { getTournament, orStaff, staffOfPart, tournamentStaff } from '#hosting/tournaments/index.ts'
import { anyoneKnownIfSignedIn, type Caller } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { EventStreams } from '#platform/http/event-streams.ts'
import { ONCE, type Route, Sent } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { changeContact } from './contacts.ts'
import { checkInWithPass, entryOfPass, getEntryWithPass, markOpened, replacePass } from './passes.ts'
import { presentPass } from './present.ts'
import { listPasses, mailPasses, markSent, previewMailing } from './sending.ts'

const captainAndAdmins = orStaff(entryCaptain('pass_for_captain'), staffOfPart(getEntry))
const HOLDER = 'whoever holds the pass'

/** Most never see the token, which follows the #. This is for those that run the page. Cubot makes phones. */
const PREVIEW_BOT = /(?<!cu)bot\b|preview|facebookexternalhit|^whatsapp\//i

async function countsAsOpening({ db }: Context, entry: Entry, request: FastifyRequest, caller?: Caller) {
  if (request.method === 'HEAD' || PREVIEW_BOT.test(request.headers['user-agent'] ?? '')) return false
  if (!caller) return true
  const { organizationId } = await getTournament(db, entry.tournamentId)
  const byStaff = await isStaff(db, organizationId, caller.userId)
  return !byStaff
}

export function passRoutes(route: Route, ctx: Context, streams: EventStreams): void {
  route('GET /entries/:id/pass', captainAndAdmins, async ({ params }) => {
    const entry = await getEntryWithPass(ctx, ctx.db, params.id)
    return passLinkOf(ctx, entry)
  })

  route('PUT /entries/:id/pass', captainAndAdmins, async ({ acting, params }) => {
    const entry = await replacePass(acting, params.id)
    return passLinkOf(ctx, entry)
  })

  route('PUT /entries/:id/contact', staffOfPart(getEntry), async ({ acting, params, body }) => {
    const passReplaced = await changeContact(acting, params.id, body)
    return { passReplaced }
  })

  route('GET /pass', { ...anyoneKnownIfSignedIn, name: HOLDER }, async ({ caller, query, request }) => {
    const entry = await entryOfPass(ctx, ctx.db, query.token)
    if (!entry.passOpenedAt && (await countsAsOpening(ctx, entry, request, caller))) await markOpened(ctx, entry)
    return presentPass(ctx, entry)
  })

  route('POST /pass/check-in', { ...anyone, name: HOLDER }, async ({ body }) => {
    await checkInWithPass(ctx, body.token)
    return { message: msg('You are checked in') }
  })

  // It takes no token, since an event says only that there is something to reload.
  route('GET /entries/:id/events', anyone, async ({ params, reply }) => {
    const entry = await getEntry(ctx.db, params.id)
    const tournaments = [entry.tournamentId]
    return new Sent(streams.openAsReleased(reply, { tournaments, everyGroupOf: tournaments, entries: [entry.id] }))
  })

  route('GET /tournaments/:id/passes', tournamentStaff, ({ params, query }) => listPasses(ctx, params.id, query))

  route('POST /entries/:id/pass/sending', staffOfPart(getEntry), async ({ params, body }) => {
    await markSent(ctx, params.id, body.token)
    return { message: msg('Marked as sent') }
  })

  route('GET /tournaments/:id/pass-mails', tournamentStaff, ({ params }) => previewMailing(ctx, params.id))

  route(
    'POST /tournaments/:id/pass-mails',
    tournamentStaff,
    ({ acting, params, body }) => mailPasses(acting, params.id, body.again),
    ONCE,
  )
}

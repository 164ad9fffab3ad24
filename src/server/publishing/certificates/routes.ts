import type { Readable } from 'node:stream'
import type { SQL } from 'drizzle-orm'
import type { FastifyReply } from 'fastify'
import { Refusal } from '#contract/refusals.ts'
import { type Entry, findByToken, getEntry } from '#hosting/entries/index.ts'
import { staffOfPart, tournamentStaff } from '#hosting/tournaments/index.ts'
import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { anyone } from '#platform/http/access.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { readerAskedFor } from '#platform/languages.ts'
import { throttleAddress } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { fileOfAll, fileOfOne } from './files.ts'
import { getFinishedTournament, holdersOf, knownBy, ofAccount, ofPass } from './holders.ts'
import { presentCertificates } from './issue.ts'
import { clearRealName, giveRealName } from './names.ts'
import { vouchFor } from './vouch.ts'

const passHolder = { ...anyone, name: 'whoever holds the pass' }
const codeHolder = { ...anyone, name: "whoever has the certificate's code" }

/** A whole college can share one address. */
const DOWNLOADS = { name: 'certificates', most: 1000, seconds: 600 }
const MOST_LISTED = 10
const NAME_SAVED = { message: msg('The name is saved') }

function sendPdf(reply: FastifyReply, name: string, file: Buffer | Readable): Sent {
  reply.header('content-disposition', `attachment; filename="${name}.pdf"`)
  return new Sent(reply.type('application/pdf').send(file))
}

export function certificateRoutes(route: Route, ctx: Context): void {
  async function list(id: Id<'tournament'>, which?: SQL, most?: number) {
    const tournament = await getFinishedTournament(ctx, id)
    return presentCertificates(ctx, await holdersOf(ctx.db, tournament, which, most))
  }

  /** Also that of a team which played and then left, whose pass opens nothing else. */
  async function entryWithPass(token: string): Promise<Entry> {
    const entry = await findByToken(ctx, ctx.db, 'pass', token)
    if (!entry?.hasPass) throw new Refusal('pass_unknown')
    return entry
  }

  route('GET /tournaments/:id/own-certificates', signedIn, ({ caller, params }) =>
    list(params.id, ofAccount(caller.userId)),
  )
  route('PUT /tournaments/:id/own-certificates/name', signedIn, async ({ caller, params, body }) => {
    await giveRealName(ctx, params.id, { among: ofAccount(caller.userId), realName: body.realName })
    return NAME_SAVED
  })

  route('GET /pass/certificates', passHolder, async ({ query }) => {
    const entry = await entryWithPass(query.token)
    return list(entry.tournamentId, ofPass(entry.id))
  })
  route('PUT /pass/certificates/name', passHolder, async ({ body: { token, key, realName } }) => {
    const entry = await entryWithPass(token)
    await giveRealName(ctx, entry.tournamentId, { among: ofPass(entry.id), key, realName })
    return NAME_SAVED
  })

  route('GET /tournaments/:id/certificates', tournamentStaff, ({ params, query: { search } }) =>
    list(params.id, search ? knownBy(search) : undefined, MOST_LISTED),
  )
  route('GET /tournaments/:id/certificates.pdf', tournamentStaff, async ({ params, query, request, reply }) => {
    const { language } = readerAskedFor(request, query.language)
    const { slug, file } = await fileOfAll(ctx, params.id, query.only === 'places', language)
    return sendPdf(reply, `${slug}-certificates`, file)
  })
  route('DELETE /entries/:id/certificate-name', staffOfPart(getEntry), async ({ acting, params, query }) => {
    await clearRealName(acting, params.id, query.key)
    return { message: msg('The name is cleared') }
  })

  route('GET /certificate', codeHolder, ({ query }) => inSnapshot(ctx.db, (db) => vouchFor(db, query.code)))
  route('GET /certificate.pdf', codeHolder, async ({ query, request, reply }) => {
    await throttleAddress(ctx, ctx.db, DOWNLOADS, request.ip)
    const { language } = readerAskedFor(request, query.language)
    const { slug, file } = await fileOfOne(ctx, query.code, language)
    return sendPdf(reply, `${slug}-certificate`, file)
  })
}

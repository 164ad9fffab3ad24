import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { organizationAdmins } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import { sendDrawnImage } from '#platform/http/drawn-image.ts'
import type { Route } from '#platform/http/router.ts'
import { readerAskedFor, readerOf } from '#platform/languages.ts'
import { throttleAddress } from '#platform/throttle/throttle.ts'
import { wordPage } from '#rules/poster-words.ts'
import { pageCount, pageCounts, posterPage } from '#rules/posters.ts'
import type { Drawing } from './draw.thread.ts'
import { createMaker } from './maker.ts'
import { posterCache, versionOf } from './poster-cache.ts'
import { textOf } from './poster-text.ts'
import { readPoster } from './posters.ts'
import { changeSharing, sharingOf } from './sharing-settings.ts'
import { keptSource } from './sources.ts'

/** Only images that have to be drawn count. */
const DRAWINGS = { name: 'drawings', most: 300, seconds: 600 }

export function posterRoutes(route: Route, ctx: Context): void {
  const source = keptSource(ctx)
  const images = posterCache(ctx)
  const maker = createMaker(ctx)

  route('GET /posters/:kind/:id', anyone, async ({ params: { kind, id }, query, request }) => {
    const { poster, design, link } = await readPoster(ctx, kind, id, query, source)
    return { ...textOf(poster, link, readerAskedFor(request, query.language)), pages: pageCounts(poster), design }
  })
  route('GET /posters/:kind/:id/image.png', anyone, async ({ params: { kind, id }, query, request, reply }) => {
    const { size, design: chosen, page, ...scope } = query
    const { language, say } = readerAskedFor(request, query.language)
    async function read(): Promise<Drawing> {
      const { poster, design } = await readPoster(ctx, kind, id, scope, source)
      const frame = size === 'preview' ? 'wide' : size
      if (page > pageCount(poster, frame)) throw notFound('page')
      return { poster: wordPage(posterPage(poster, frame, page), say), design: chosen ?? design, size }
    }
    const drawing = await read()
    const version = versionOf(drawing)
    if (!images.has(version)) await throttleAddress(ctx, ctx.db, DRAWINGS, request.ip)
    images.follow(JSON.stringify([kind, id, { ...query, language }]), { topic: id, groupId: scope.groupId, read })
    return sendDrawnImage(reply, await images.imageOf(drawing, version), version)
  })

  route('GET /organizations/:id/sharing', organizationAdmins, ({ params }) => sharingOf(ctx.db, params.id))
  route('PUT /organizations/:id/sharing', organizationAdmins, async ({ acting, caller, params, body, request }) => {
    if (caller.isKey && body.discordWebhook !== undefined) throw new Refusal('not_for_keys').at('discordWebhook')
    await changeSharing(acting, params.id, body, readerOf(request).language)
    return sharingOf(ctx.db, params.id)
  })

  route('POST /points-table', anyone, ({ request }) => maker.score(request))
  route('POST /points-table/image.png', anyone, async ({ body, request, reply }) => {
    const drawn = await maker.draw(request, body)
    return sendDrawnImage(reply, drawn)
  })
}

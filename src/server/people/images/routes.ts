import type { FastifyRequest } from 'fastify'
import { notFound } from '#contract/not-found.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { drawArtwork } from '#rules/artwork/index.ts'
import { msg } from '#rules/messages.ts'
import { type Caller, signedIn, signedInAs, signedInOrKey } from '../accounts/index.ts'
import { type AvatarFollower, setAvatar } from './avatar.ts'
import { findImage, IMAGES_AT, storeImage } from './store-image.ts'
import { withUploadedImage } from './upload.ts'

/** An image never changes, but it can be removed, and then no cache should show it for long. */
const KEPT_FOR_A_DAY = 'public, max-age=86400, immutable'

export function imageRoutes(route: Route, ctx: Context, followAvatar: AvatarFollower): void {
  async function uploadAvatar({ caller, request }: { caller: Caller; request: FastifyRequest }) {
    const url = await withUploadedImage(request, (path) => storeImage(ctx, caller.userId, path, 'avatar'))
    await setAvatar(ctx, caller.userId, url, followAvatar)
    return { url }
  }
  route(
    'POST /image/addImage',
    signedInAs(({ query }) => [query.userId]),
    uploadAvatar,
  )
  route('POST /image/updateImage', signedIn, uploadAvatar)
  route('DELETE /user/picture', signedIn, async ({ caller }) => {
    await setAvatar(ctx, caller.userId, null, followAvatar)
    return { message: msg('Picture removed') }
  })

  route('POST /image/addTeamImage', signedInOrKey, async ({ caller, query, request }) => {
    return { url: await withUploadedImage(request, (path) => storeImage(ctx, caller.userId, path, query.use)) }
  })

  route('GET /images/:hash', anyone, async ({ params, request, reply }) => {
    const webp = await findImage(ctx.db, IMAGES_AT + params.hash)
    if (!webp) throw notFound('image')
    const etag = `"${params.hash}"`
    reply.header('cache-control', KEPT_FOR_A_DAY).header('etag', etag)
    if (request.headers['if-none-match']?.includes(etag)) return new Sent(reply.status(304).send())
    return new Sent(reply.type('image/webp').send(webp))
  })

  route('GET /artwork/:kind', anyone, async ({ params, query, reply }) => {
    const svg = drawArtwork(params.kind, query.name)
    return new Sent(reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400').send(svg))
  })
}

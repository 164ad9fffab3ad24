import type { FastifyRequest } from 'fastify'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { IMMUTABLE } from '#platform/http/web.ts'
import { drawArtwork } from '#rules/artwork/index.ts'
import { type Caller, signedIn, signedInAs, updateUser } from '../accounts/index.ts'
import { findImage, IMAGES_AT, storeImage } from './store-image.ts'
import { withUploadedImage } from './upload.ts'

export function imageRoutes(route: Route, ctx: Context): void {
  async function setAvatar({ caller, request }: { caller: Caller; request: FastifyRequest }) {
    const url = await withUploadedImage(request, (path) => storeImage(ctx, caller.userId, path, 'avatar'))
    await updateUser(ctx.db, caller.userId, { avatarUrl: url })
    return { url }
  }
  route(
    'POST /image/addImage',
    signedInAs(({ query }) => [query.userId]),
    setAvatar,
  )
  route('POST /image/updateImage', signedIn, setAvatar)

  route('POST /image/addTeamImage', signedIn, async ({ caller, query, request }) => {
    return { url: await withUploadedImage(request, (path) => storeImage(ctx, caller.userId, path, query.use)) }
  })

  route('GET /images/:hash', anyone, async ({ params, reply }) => {
    const webp = await findImage(ctx.db, IMAGES_AT + params.hash)
    if (!webp) throw new Refusal('not_found', { thing: 'image' })
    return new Sent(reply.type('image/webp').header('cache-control', IMMUTABLE).send(webp))
  })

  route('GET /artwork/:kind', anyone, async ({ params, query, reply }) => {
    const svg = drawArtwork(params.kind, query.name)
    return new Sent(reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400').send(svg))
  })
}

import type { FastifyRequest } from 'fastify'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { IMMUTABLE } from '#platform/http/web.ts'
import { drawArtwork } from '#rules/artwork/index.ts'
import { signedIn } from '../accounts/index.ts'
import { readImage, storeImage } from './store-image.ts'

export function imageRoutes(route: Route, ctx: Context): void {
  route('POST /image/addTeamImage', signedIn, async ({ caller, query, request }) => ({
    url: await storeImage(ctx, caller.userId, await uploadOf(request), query.use),
  }))

  route('GET /images/:hash', anyone, async ({ params, reply }) => {
    const webp = await readImage(ctx.db, params.hash)
    return new Sent(reply.type('image/webp').header('cache-control', IMMUTABLE).send(webp))
  })

  route('GET /artwork/:kind', anyone, async ({ params, query, reply }) => {
    const svg = drawArtwork(params.kind, query.name)
    return new Sent(reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400').send(svg))
  })
}

async function uploadOf(request: FastifyRequest): Promise<Buffer> {
  const limits = { fileSize: MOST_IMAGE_BYTES, files: 1, fields: 10, fieldSize: 1000 }
  // Whatever fails here is a body that is not a whole multipart form.
  const part = await request.file({ limits }).catch(() => undefined)
  const file = await part?.toBuffer().catch(() => undefined)
  if (part?.file.truncated) throw new Refusal('too_large', { limit: '10 MB' })
  if (!file) throw new Refusal('invalid_input', { fault: 'Send the image as a multipart form, in a field called file' })
  return file
}

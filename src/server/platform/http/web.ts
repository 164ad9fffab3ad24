import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import type { Context } from '../context.ts'
import { packagePath } from '../package.ts'
import type { Previews } from '../pages/preview.ts'
import { createPageHandler } from '../pages/serve-pages.ts'
import { anyone } from './access.ts'
import { BUILT_FILE, NEVER_A_PAGE } from './request-kinds.ts'
import { OWN_ARTWORK } from './site-facts.ts'

export const IMMUTABLE = 'public, max-age=31536000, immutable'

/** Serves the built app. Any address that is not a file or the API gets a page. */
export async function serveWeb(app: FastifyInstance, ctx: Context, previewOf: Previews): Promise<void> {
  const { artworkDir } = ctx.config
  await app.register(fastifyStatic, {
    root: packagePath('dist/web'),
    serve: false,
    cacheControl: false,
    preCompressed: true,
  })
  const sendPage = createPageHandler(app, ctx, previewOf)

  app.get<{ Params: { '*': string } }>('/*', { config: { access: anyone.name } }, (request, reply) => {
    const path = request.params['*']
    if (BUILT_FILE.test(path)) {
      // A name under assets/ carries a hash of the content.
      return reply.header('cache-control', path.startsWith('assets/') ? IMMUTABLE : 'no-cache').sendFile(path)
    }
    if (artworkDir && OWN_ARTWORK.test(path)) {
      return reply.header('cache-control', 'public, max-age=3600').sendFile(path.replace(/^\w+\//, ''), artworkDir)
    }
    if (NEVER_A_PAGE.test(path)) return reply.callNotFound()
    return sendPage(request, reply)
  })
}

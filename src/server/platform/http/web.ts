import { readFile } from 'node:fs/promises'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import type { Config } from '../config.ts'
import { escapeHtml } from '../html.ts'
import { packagePath } from '../package.ts'
import { anyone } from './access.ts'
import { OWN_ARTWORK, withSiteFacts } from './site-facts.ts'

export const IMMUTABLE = 'public, max-age=31536000, immutable'

/** What a chat app shows for a link. */
export interface Preview {
  title: string
  description: string
  /** A path on this site. */
  image: string
}

export type Previews = (url: URL) => Promise<Preview | undefined>

/** Serves the built app. Any address that is not a file or the API gets the page, whose router takes it from there. */
export async function serveWeb(app: FastifyInstance, config: Config, previewOf: Previews): Promise<void> {
  await app.register(fastifyStatic, { root: packagePath('dist/web'), serve: false, cacheControl: false })
  const page = withSiteFacts(await readFile(packagePath('dist/web/index.html'), 'utf8'), config)

  app.get<{ Params: { '*': string } }>('/*', { config: { access: anyone.name } }, async (request, reply) => {
    const path = request.params['*']
    if (/^(assets\/[\w.-]+|[\w-]+\.(svg|png|ico|txt))$/.test(path)) {
      // A name under assets/ carries a hash of the content.
      return reply.header('cache-control', path.startsWith('assets/') ? IMMUTABLE : 'no-cache').sendFile(path)
    }
    if (config.artworkDir && OWN_ARTWORK.test(path)) {
      return reply
        .header('cache-control', 'public, max-age=3600')
        .sendFile(path.replace(/^\w+\//, ''), config.artworkDir)
    }
    if (/^(api|assets|artwork)(\/|$)/.test(path)) return reply.callNotFound()
    const origin = config.publicUrl ?? `http://${request.host}`
    const url = URL.parse(origin + request.url)
    // The page is worth serving without its preview, and says for itself what is wrong.
    const preview = url && (await previewOf(url).catch(() => undefined))
    const html = preview ? page.replace('</head>', () => `${previewTags(preview, origin)}</head>`) : page
    return reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(html)
  })
}

function previewTags({ title, description, image }: Preview, origin: string): string {
  const graph = { type: 'website', site_name: 'Assemble', title, description, image: origin + image }
  const tags = Object.entries(graph).map(([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}">`)
  return `${tags.join('')}<meta name="twitter:card" content="summary_large_image">`
}

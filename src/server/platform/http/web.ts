import { readFile } from 'node:fs/promises'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { API_BASE, addressOf } from '#contract/base.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import type { FirstAnswer } from '#contract/site.ts'
import type { Config } from '../config.ts'
import { readDocuments } from '../documents.ts'
import { endsWithin } from '../ends-within.ts'
import { escapeHtml } from '../html.ts'
import { readerOf } from '../languages.ts'
import { packagePath } from '../package.ts'
import { anyone } from './access.ts'
import { BUILT_FILE, FOR_A_PAGE, NEVER_A_PAGE } from './request-kinds.ts'
import { OWN_ARTWORK, withSiteFacts } from './site-facts.ts'
import { pagesWithDocuments } from './without-script.ts'

export const IMMUTABLE = 'public, max-age=31536000, immutable'
const PREVIEW_WITHIN_MS = 5000

/** What a chat app shows for a link. */
export interface Preview {
  title: string
  description: string
  /** The page's public address. Chat apps keep it and show it, so it holds no code from the link. */
  path: string
  /** A path on this site. */
  image: string
  /** The web modules that the page shows first, by file name, and its banner. They load beside the app, not after. */
  screens?: string[]
  banner?: string | null
  /** Asks search engines to leave the page out. */
  noindex?: boolean
}

/** Makes a call as a visitor would, and notes its answer for the page. */
export type Ask = <Name extends CallName>(name: Name, input: FirstAnswer['input'], paged?: true) => Promise<Wire<Name>>

export type Previews = (url: URL, ask: Ask) => Promise<Preview | undefined>

/** Serves the built app. Any address that is not a file or the API gets the page, whose router takes it from there. */
export async function serveWeb(app: FastifyInstance, config: Config, previewOf: Previews): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist/web'),
    serve: false,
    cacheControl: false,
    preCompressed: true,
  })
  const documents = readDocuments(config).html
  withSiteFacts('', config)

  app.get<{ Params: { '*': string } }>('/*', { config: { access: anyone.name } }, async (request, reply) => {
    const path = request.params['*']
    if (BUILT_FILE.test(path)) {
      // A name under assets/ carries a hash of the content.
      return reply.header('cache-control', path.startsWith('assets/') ? IMMUTABLE : 'no-cache').sendFile(path)
    }
    if (config.artworkDir && OWN_ARTWORK.test(path)) {
      return reply
        .header('cache-control', 'public, max-age=3600')
        .sendFile(path.replace(/^\w+\//, ''), config.artworkDir)
    }
    if (NEVER_A_PAGE.test(path)) return reply.callNotFound()
    const { language, locale } = readerOf(request)
    const filesOf = JSON.parse(await readFile(packagePath(`dist/pages/${language}/screens.json`), 'utf8'))
    const index = await readFile(packagePath(`dist/pages/${language}/index.html`), 'utf8')
    const pageAt = pagesWithDocuments(withSiteFacts(index.replace('en-IN', locale), config), documents)
    const origin = config.publicUrl ?? `http://${request.host}`
    const url = URL.parse(origin + request.url)
    // The page is worth serving without its preview, and says for itself what is wrong.
    const answers: FirstAnswer[] = []
    function noteMissing(error: Error): undefined {
      if (error instanceof Refusal && error.status === 404) reply.status(404)
    }
    const previewing = url && previewOf(url, createAsk(answers, app, request.ip, language)).catch(noteMissing)
    const inTime = previewing && (await endsWithin(PREVIEW_WITHIN_MS, previewing))
    const preview = inTime && (await previewing)
    const page = pageAt(path)
    const html = preview ? withPreview(withPreloads(page, preview, filesOf), preview, origin, answers) : page
    return reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(html)
  })
}

/** Through the routes themselves, so that a page can carry nothing that the API would not give a stranger. */
function createAsk(answers: FirstAnswer[], app: FastifyInstance, remoteAddress: string, language: string): Ask {
  return async (name, input, paged) => {
    const response = await app.inject({
      url: addressOf(name, input),
      headers: { ...FOR_A_PAGE, 'accept-language': language },
      remoteAddress,
    })
    if (response.statusCode === 404) throw notFound('page')
    if (response.statusCode !== 200) throw new Error(`${name} answered ${response.statusCode}`)
    const { data } = response.json()
    answers.push({ name, input, data, paged })
    return data
  }
}

function withPreloads(page: string, { screens = [], banner }: Preview, filesOf: Record<string, string[]>): string {
  const links = [...new Set(screens.flatMap((name) => filesOf[name] ?? []))].map(
    (file) => `<link rel="modulepreload" crossorigin href="/${file}">`,
  )
  if (banner?.startsWith(`${API_BASE}/images/`))
    links.push(`<link rel="preload" as="image" href="${escapeHtml(banner)}">`)
  return page.replace('</head>', () => `${links.join('')}</head>`)
}

function withPreview(
  page: string,
  { title, description, path, image, noindex }: Preview,
  origin: string,
  answers: FirstAnswer[],
): string {
  const graph = {
    type: 'website',
    site_name: 'Assemble',
    title,
    description,
    url: origin + path,
    image: origin + image,
  }
  const tags = Object.entries(graph).map(([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}">`)
  if (noindex) tags.push('<meta name="robots" content="noindex">')
  const data = `<script type="application/json" id="first-answers">${JSON.stringify(answers).replaceAll('<', '\\u003c')}</script>`
  return page
    .replace(/<title>.*?<\/title>/, () => `<title>${escapeHtml(title)}</title>`)
    .replace(/(name="description"\s+content=")[^"]*/, (_, start) => start + escapeHtml(description))
    .replace('</head>', () => `${tags.join('')}<meta name="twitter:card" content="summary_large_image">${data}</head>`)
}

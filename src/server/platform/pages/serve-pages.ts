import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { DATE_TIMING, LANGUAGE_PARAM } from '#contract/pages.ts'
import type { Reader } from '#rules/reader.ts'
import { LANGUAGES } from '../catalogues.ts'
import type { Config } from '../config.ts'
import type { Context } from '../context.ts'
import { readDocuments } from '../documents.ts'
import { endsWithin } from '../ends-within.ts'
import { originOf } from '../http/origin.ts'
import { siteFactsOf } from '../http/site-facts.ts'
import { sendTagged } from '../http/tagged.ts'
import { chosenLanguageOf, readerIn, readerOf } from '../languages.ts'
import { type BuiltApp, readBuiltApp } from './built-app.ts'
import { barePage, type MadePage, makePage, type Order } from './make-page.ts'
import type { Previews } from './preview.ts'
import { createSharedPages } from './shared-pages.ts'
import { createVisitor } from './visitor.ts'

const LONGEST_WAIT_MS = 5000

/** Chat apps and advertisers add these to a link, some with another value for each click. */
const TRACKING_PARAM = /^(utm_\w+|fbclid|gclid|igsh|igshid|mibextid|si)$/

const UNREADABLE = 'http://localhost/unreadable'

/** The page's whole address without trackers, and its reader. Most addresses have no query, and need no parsing. */
function readRequest(request: FastifyRequest, config: Config): { address: string; reader: Reader } {
  const address = originOf(request, config) + request.url
  const url = address.includes('?') && URL.parse(address)
  if (!url) return { address, reader: readerOf(request) }
  const tracking = [...url.searchParams.keys()].filter((name) => TRACKING_PARAM.test(name))
  for (const name of tracking) url.searchParams.delete(name)
  // A visitor's own choice comes first, then the language in the link, and then their browser's.
  const linked = url.searchParams.get(LANGUAGE_PARAM)
  const followsLink = linked && LANGUAGES.includes(linked) && !chosenLanguageOf(request)
  return { address: url.href, reader: followsLink ? readerIn(linked) : readerOf(request) }
}

function send(reply: FastifyReply, { status, html }: MadePage): FastifyReply {
  reply.status(status).header('vary', 'accept-language, cookie')
  // The one header of a page that its script can read. The HTML is shared, so it cannot hold the time of each answer.
  reply.header('server-timing', `${DATE_TIMING};desc="${reply.getHeader('date')}"`)
  return sendTagged(reply, 'text/html; charset=utf-8', html).reply
}

/** Gives the handler that answers a page's address with its HTML. */
export function createPageHandler(app: FastifyInstance, ctx: Context, previewOf: Previews) {
  const { config } = ctx
  const site = siteFactsOf(config)
  const documents = readDocuments(config).html
  const shared = createSharedPages(app, ctx)
  const builtApps = new Map<string, BuiltApp>()

  function builtFor(reader: Reader): BuiltApp {
    const built = builtApps.get(reader.language) ?? readBuiltApp(site, documents, reader)
    builtApps.set(reader.language, built)
    return built
  }

  // A build that is missing stops the start.
  builtFor(readerIn(undefined))

  async function make(request: FastifyRequest, key: string, address: string, reader: Reader): Promise<MadePage> {
    const url = URL.parse(address) ?? new URL(UNREADABLE)
    const orderNow = (): Order => ({
      url,
      reader,
      site,
      previewOf,
      built: builtFor(reader),
      visitor: createVisitor(app, reader.language, request.ip),
      now: ctx.clock().getTime(),
      log: request.log,
    })
    const making = shared.check(key, (earlier) => makePage(orderNow(), earlier))
    const isInTime = await endsWithin(LONGEST_WAIT_MS, making)
    return isInTime ? making : barePage(orderNow())
  }

  // A page that is ready is sent without a promise to wait for.
  return (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> | undefined => {
    const { address, reader } = readRequest(request, config)
    const key = `${reader.language} ${address}`
    const trusted = shared.trusted(key)
    if (!trusted) return make(request, key, address, reader).then((page) => send(reply, page))
    void send(reply, trusted)
  }
}

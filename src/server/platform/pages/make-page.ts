import type { FastifyBaseLogger } from 'fastify'
import { LRUCache } from 'lru-cache'
import { Refusal } from '#contract/refusals.ts'
import type { FirstCall, SiteFacts } from '#contract/site.ts'
import type { Reader } from '#rules/reader.ts'
import { type Tagged, taggedText } from '../http/tagged.ts'
import type { BuiltApp } from './built-app.ts'
import { writeDocument } from './document.ts'
import type { Preview, Previews } from './preview.ts'
import type { Visitor } from './visitor.ts'

/** A countdown in the markup is at most this far behind. */
const OLDEST_MARKUP_MS = 30_000

export interface MadePage {
  status: 200 | 404
  html: Tagged
  isShared: boolean
  madeAt: number
  /** Every answer that went into it, by its address. */
  heard: Map<string, string>
  calls: FirstCall[]
}

export interface Order {
  url: URL
  reader: Reader
  built: BuiltApp
  site: SiteFacts
  visitor: Visitor
  previewOf: Previews
  now: number
  log: FastifyBaseLogger
}

const tagDocument = (html: string) => taggedText(Buffer.from(html))

/** Most addresses that render nothing, such as sign-in and Home, have the same HTML. It is compressed once. */
const unrendered = new LRUCache<string, Tagged>({ max: 50, memoMethod: tagDocument })

/** The app alone, which loads what it needs and says for itself what is wrong. */
export function barePage({ url, reader, built, now }: Order, status: MadePage['status'] = 200): MadePage {
  const html = unrendered.memo(writeDocument(built, { url, reader }))
  return { status, html, isShared: false, madeAt: now, heard: new Map(), calls: [] }
}

async function render(
  { url, built, site, visitor, now, log }: Order,
  { renders, rendersAs }: Preview,
  earlier?: MadePage,
) {
  if (!renders) return undefined
  const ask = renders === 'frame' ? async () => undefined : visitor.askIfPublic
  try {
    const page = await built.render({
      address: rendersAs ?? url.pathname + url.search,
      site,
      now,
      ask,
      likelyCalls: earlier?.calls ?? [],
    })
    return { ...page, at: now }
  } catch (err) {
    log.error({ err, path: url.pathname }, 'a page could not be rendered')
    return undefined
  }
}

export async function makePage(order: Order, earlier?: MadePage): Promise<MadePage> {
  const { url, reader, built, visitor, now } = order
  const isRecent = earlier && Math.abs(now - earlier.madeAt) < OLDEST_MARKUP_MS
  if (isRecent && (await visitor.hearsTheSame(earlier.heard))) return earlier

  let preview: Preview | undefined
  try {
    preview = await order.previewOf(url, visitor.ask, reader)
  } catch (error) {
    return barePage(order, error instanceof Refusal && error.status === 404 ? 404 : 200)
  }
  const rendered = preview && (await render(order, preview, earlier))
  const html = writeDocument(built, { url, reader, preview, rendered })
  return {
    status: 200,
    html: rendered ? tagDocument(html) : unrendered.memo(html),
    isShared: Boolean(rendered) && preview?.renders === 'page',
    madeAt: now,
    heard: await visitor.heard(),
    calls: rendered?.answers.map(({ data: _data, ...call }) => call) ?? [],
  }
}

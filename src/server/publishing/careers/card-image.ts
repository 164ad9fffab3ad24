import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { LRUCache } from 'lru-cache'
import sharp from 'sharp'
import { findImage } from '#people/images/index.ts'
import type { Db } from '#platform/db/db.ts'
import { packagePath } from '#platform/package.ts'
import { CARD_HEIGHT, coloursOf, drawCard, PATTERN_HEIGHT } from '#rules/artwork/card.ts'
import { artworkFor } from '#rules/artwork/index.ts'
import type { Card } from '#rules/cards.ts'

const WIDTH = 1000
const PAGE = '#0B0D12'
/** The card stands in the middle, so that it also survives the square that some chat apps cut. */
const PREVIEW = { width: 1200, height: 630, margin: 20 }
const MOST_KEPT_BYTES = 32 * 1024 * 1024

export type CardUse = 'card' | 'preview'

/** Draws a card once for each state of what is on it. Those who ask together share the drawing. */
export function createCardCache(db: Db) {
  const cache = new LRUCache<string, Buffer, { card: Card; use: CardUse }>({
    maxSize: MOST_KEPT_BYTES,
    sizeCalculation: (png) => png.length,
    fetchMethod: async (_key, _stale, { context: { card, use } }) => toPng(await drawSvg(db, card), use),
  })
  return async (card: Card, use: CardUse) => {
    const key = createHash('sha1')
      .update(JSON.stringify([card, use]))
      .digest('base64url')
    return { bytes: await cache.forceFetch(key, { context: { card, use } }), etag: `W/"${key}"` }
  }
}

async function drawSvg(db: Db, card: Card): Promise<Buffer> {
  // Loaded with the first card: the fonts and the shaper take about a second, which a start should not wait for.
  const { asDataUrl, element, FONT_FAMILY, printable, toSvg } = await import('#platform/drawing.ts')
  const { kind, name, url } = card.picture
  const picture =
    (await findImage(db, url)) ??
    Buffer.from(artworkFor(kind, name, url).replace('<svg', '<svg width="400" height="400"'))
  const { accent } = coloursOf(card)
  const patternFile = await readFile(packagePath(`assets/card-patterns/${card.theme.toLowerCase()}.svg`), 'utf8')
  const pattern = patternFile
    .replace(
      '<svg',
      `<svg fill="${accent}" width="${WIDTH}" height="${(WIDTH * PATTERN_HEIGHT) / 100}" preserveAspectRatio="xMidYMin slice"`,
    )
    .replaceAll('"#000"', `"${accent}"`)
  const [pictureUrl, patternUrl] = await Promise.all([asDataUrl(picture, 400), asDataUrl(Buffer.from(pattern), WIDTH)])
  const legible = (text: string) => printable(text) || (new Map(card.standIns).get(text) ?? '')
  const drawing = drawCard(
    { ...card, name: legible(card.name) },
    {
      size: (units) => `${(units * WIDTH) / 100}px`,
      box: (style, ...children) => element('div', { style, children }),
      text: (style, text, lines) =>
        element('div', {
          style: { ...style, display: 'block', lineClamp: lines, wordBreak: 'break-word' },
          children: legible(text),
        }),
      picture: (style) => element('img', { style, src: pictureUrl }),
      pattern: (style) => element('img', { style, src: patternUrl }),
    },
  )
  const sheet = element('div', { style: { display: 'flex', fontFamily: FONT_FAMILY }, children: drawing })
  return Buffer.from(await toSvg(sheet, { width: WIDTH, height: (WIDTH * CARD_HEIGHT) / 100 }))
}

function toPng(svg: Buffer, use: CardUse): Promise<Buffer> {
  const image = sharp(svg)
  if (use === 'card') return image.png().toBuffer()
  const { width, height, margin } = PREVIEW
  return image
    .resize(width, height - 2 * margin, { fit: 'contain', background: PAGE })
    .extend({ top: margin, bottom: margin, background: PAGE })
    .flatten({ background: PAGE })
    .png()
    .toBuffer()
}

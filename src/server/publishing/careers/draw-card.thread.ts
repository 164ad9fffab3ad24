import { readFile } from 'node:fs/promises'
import sharp from 'sharp'
import { asDataUrl, type DrawnImage, element, FONT_FAMILY, toSvg } from '#platform/drawing.ts'
import { packagePath } from '#platform/package.ts'
import { incompleteNames, printable } from '#platform/printable.ts'
import { CARD_HEIGHT, coloursOf, drawCard, PATTERN_HEIGHT } from '#rules/artwork/card.ts'
import { artworkFor } from '#rules/artwork/index.ts'
import type { Card } from '#rules/cards.ts'

const WIDTH = 1000
const PAGE = '#0B0D12'
/** The card stands in the middle, so that it also survives the square that some chat apps cut. */
const PREVIEW = { width: 1200, height: 630, margin: 20 }

export type CardUse = 'card' | 'preview'

interface Drawing {
  card: Card
  use: CardUse
  /** The card's picture, unless that is generated. */
  upload?: Uint8Array
}

export default async function drawCardImage({ card, use, upload }: Drawing): Promise<DrawnImage> {
  const png = await toPng(await drawSvg(card, upload), use)
  const names = [card.name, ...card.facts.map(([, value]) => value), card.tagline]
  return { png, incompleteNames: incompleteNames(names) }
}

async function drawSvg(card: Card, upload?: Uint8Array): Promise<Buffer> {
  const { kind, name, url } = card.picture
  const picture = upload ?? Buffer.from(artworkFor(kind, name, url).replace('<svg', '<svg width="400" height="400"'))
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

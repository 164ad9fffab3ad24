import PDFDocument from 'pdfkit'
import sharp from 'sharp'
import { encode } from 'uqr'
import { readerIn } from '#platform/languages.ts'
import { artworkFor } from '#rules/artwork/index.ts'
import { type Statement, spacedCode } from '#rules/certificates.ts'
import { msg, type Words } from '#rules/messages.ts'
import { certificatePath } from '#rules/paths.ts'
import type { Reader } from '#rules/reader.ts'
import { registerFonts, writeLine } from './lettering.ts'
import { legible, wordingOf } from './wording.ts'

type Pdf = PDFKit.PDFDocument

export interface Occasion {
  event: string
  game: Words
  date: Words
  organizer: { name: string; logoUrl: string | null; logo?: Uint8Array; ground?: string }
  sponsors: { logo: Uint8Array; ground: string }[]
  origin: string
}

export interface Printing {
  language: string
  occasion: Occasion
  pages: { code: string; statement: Statement }[]
}

// A4 on its side, in points. It is mostly white, since colleges print it.
const WIDTH = 842
const HEIGHT = 595
const EDGE = 24
const MARGIN = 56
const COLOURS = { ink: '#0B0D12', muted: '#4A5468', line: '#D5D9E2', accent: '#FFC53D', paper: '#FFFFFF' }
const CENTRED = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN }
const LOGO_SIDE = 56
const SPONSOR = { width: 80, height: 44, gap: 8, top: 490, padding: 5 }
const QR = { side: 76, left: WIDTH - MARGIN - 76, top: 450 }
/** Pixels to a point, which is 288 to the inch. */
const SHARPNESS = 4
const COMMON = 'Common'

/** Without transparency, which PDFKit would have to decode and split. */
function flatPicture(image: Uint8Array, width: number, height: number, background: string): Promise<Buffer> {
  const sized = sharp(image).resize(width * SHARPNESS, height * SHARPNESS, { fit: 'contain', background })
  return sized.flatten({ background }).png().toBuffer()
}

async function drawHeading(
  pdf: Pdf,
  { name, logoUrl, logo, ground = COLOURS.ink }: Occasion['organizer'],
  { say }: Reader,
): Promise<void> {
  const right = WIDTH - EDGE
  const bottom = HEIGHT - EDGE
  pdf.polygon([EDGE, EDGE], [right, EDGE], [right, bottom], [EDGE, bottom]).lineWidth(1).stroke(COLOURS.ink)
  pdf.rect(EDGE, EDGE, right - EDGE, 84).fill(COLOURS.ink)
  pdf.polygon([right - 84, 108], [right, EDGE], [right, 108]).fill(COLOURS.accent)
  pdf.rect(EDGE, 107, right - EDGE, 4).fill(COLOURS.accent)

  const pixels = LOGO_SIDE * SHARPNESS
  const artwork = artworkFor('logo', name, logoUrl).replace('<svg', `<svg width="${pixels}" height="${pixels}"`)
  const picture = await flatPicture(logo ?? Buffer.from(artwork), LOGO_SIDE, LOGO_SIDE, ground)
  pdf.image(picture, MARGIN, 38, { width: LOGO_SIDE })
  const beside = { x: MARGIN + LOGO_SIDE + 16, align: 'left', width: 590 } as const
  writeLine(pdf, say(msg('Organized by')).toUpperCase(), { ...beside, baseline: 55, size: 11, colour: COLOURS.accent })
  writeLine(pdf, legible(name), { ...beside, baseline: 84, size: 26, colour: COLOURS.paper })
}

async function drawSponsors(pdf: Pdf, sponsors: Occasion['sponsors'], { say }: Reader): Promise<void> {
  if (sponsors.length === 0) return
  const { width, height, gap, top, padding } = SPONSOR
  writeLine(pdf, say(msg('Sponsored by')).toUpperCase(), {
    x: MARGIN,
    baseline: top - 8,
    align: 'left',
    size: 10,
    width,
    colour: COLOURS.muted,
  })
  for (const [index, { logo, ground }] of sponsors.entries()) {
    const left = MARGIN + index * (width + gap)
    const picture = await flatPicture(logo, width - 2 * padding, height - 2 * padding, ground)
    pdf.roundedRect(left, top, width, height, 4).fillAndStroke(ground, COLOURS.line)
    pdf.image(picture, left + padding, top + padding, { width: width - 2 * padding })
  }
}

async function drawCommon(
  pdf: Pdf,
  { event, game, date, organizer, sponsors }: Occasion,
  reader: Reader,
): Promise<void> {
  const { say } = reader
  await drawHeading(pdf, organizer, reader)
  writeLine(pdf, say(msg('This is to certify that')), { ...CENTRED, baseline: 203, size: 16, colour: COLOURS.muted })
  pdf.rect(WIDTH / 2 - 180, 282, 360, 2).fill(COLOURS.accent)
  writeLine(pdf, legible(event), { ...CENTRED, baseline: 391, size: 32, colour: COLOURS.ink })
  writeLine(pdf, `${legible(say(game))} · ${say(date)}`, { ...CENTRED, baseline: 421, size: 16, colour: COLOURS.muted })
  await drawSponsors(pdf, sponsors, reader)
}

/** Stores what `draw` puts on the current page as a form, which any page can then show with one command. */
async function recordForm(pdf: Pdf, draw: () => Promise<void>): Promise<PDFKit.PDFKitReference> {
  const { page } = pdf
  const { Resources } = page.dictionary.data as { Resources?: unknown }
  const form = pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: [0, 0, WIDTH, HEIGHT], Resources })
  const ownContent = page.content
  page.content = form
  await draw()
  page.content = ownContent
  form.end(undefined)
  return form
}

/** One rectangle for each stretch of dark squares in a row. */
function drawQrCode(pdf: Pdf, address: string): void {
  const { data, size } = encode(address, { ecc: 'M', border: 0 })
  const stretches = data.flatMap((row, y) => {
    const squares = row.map(Number).join('')
    return [...squares.matchAll(/1+/g)].map(({ 0: dark, index }) => `${index} ${y} ${dark.length} 1 re`)
  })
  pdf.save()
  pdf.translate(QR.left, QR.top).scale(QR.side / size)
  pdf.fillColor(COLOURS.ink).addContent(stretches.join('\n')).fill()
  pdf.restore()
}

function drawOwn(pdf: Pdf, origin: string, { code, statement }: Printing['pages'][number], { say }: Reader): void {
  const { title, name, part, feat } = wordingOf(statement)
  writeLine(pdf, say(title), { ...CENTRED, baseline: 168, size: 34, colour: COLOURS.ink })
  writeLine(pdf, name, { ...CENTRED, baseline: 260, size: 46, colour: COLOURS.ink })
  writeLine(pdf, say(part), { ...CENTRED, baseline: 310, size: 18, colour: COLOURS.muted })
  writeLine(pdf, say(feat), { ...CENTRED, baseline: part ? 350 : 338, size: 24, colour: COLOURS.ink })
  const address = origin + certificatePath(spacedCode(code))
  drawQrCode(pdf, address)
  const under = { x: WIDTH - MARGIN, baseline: 552, align: 'right', size: 11, width: 500, colour: COLOURS.ink } as const
  writeLine(pdf, say(msg('Check it at {address}', { address: address.replace(/^https?:\/\//, '') })), under)
}

/** The bytes of one PDF, a page at a time, so that a long file is never held whole. */
export async function* drawPages({ language, occasion, pages }: Printing): AsyncGenerator<Buffer> {
  const reader = readerIn(language)
  const info = { Title: occasion.event, Author: occasion.organizer.name, Creator: 'Assemble' }
  const pdf = new PDFDocument({ size: [WIDTH, HEIGHT], margin: 0, info, lang: reader.locale, fontLayoutCache: false })
  registerFonts(pdf)
  const common = await recordForm(pdf, () => drawCommon(pdf, occasion, reader))
  for (const [index, page] of pages.entries()) {
    if (index > 0) pdf.addPage()
    pdf.page.xobjects[COMMON] = common
    pdf.addContent(`/${COMMON} Do`)
    drawOwn(pdf, occasion.origin, page, reader)
    const written = pdf.read()
    if (written) yield Buffer.from(written)
  }
  pdf.end()
  for await (const rest of pdf) yield Buffer.from(rest)
}

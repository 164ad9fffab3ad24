import { create } from 'fontkit'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { element, toSvg } from './drawing.ts'
import { fonts, fontWith } from './fonts.ts'

const SIZE = { width: 900, height: 600 }
const FONT_SIZE = 200
/** Edges differ by a few pixels. The smallest mark covers over 400. */
const MOST_STRAY_PIXELS = 100

/** As the certificates set it. */
function shapedByFontkit(word, fontFamily) {
  const font = create(fonts.find(({ name }) => name === fontFamily).data)
  const { glyphs, positions } = font.layout(word)
  let left = 0
  const paths = glyphs.map((glyph, index) => {
    const { xOffset, yOffset, xAdvance } = positions[index]
    const placed = glyph.path.translate(left + xOffset, yOffset)
    left += xAdvance
    return `<path d="${placed.toSVG()}"/>`
  })
  const scale = FONT_SIZE / font.unitsPerEm
  const placed = `<g transform="translate(100 350) scale(${scale} ${-scale})">${paths.join('')}</g>`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}">${placed}</svg>`
}

async function inkOf(svg) {
  const trimmed = await sharp(Buffer.from(svg)).flatten({ background: '#fff' }).trim().toBuffer()
  return sharp(trimmed).resize(600, 300, { fit: 'fill' }).greyscale().raw().toBuffer()
}

test.for(['कीर्ति', 'स्टैंडिंग', 'पॉइंट्स', 'क्वालिफ़ाई', 'য়'])('the marks of %s are where its font puts them', async (word) => {
  const fontFamily = fontWith(word[0])
  const style = { fontFamily, fontSize: FONT_SIZE, padding: 100 }
  const drawn = await inkOf(await toSvg(element('div', { style, children: word }), SIZE))
  const wanted = await inkOf(shapedByFontkit(word, fontFamily))
  const stray = drawn.filter((shade, at) => Math.abs(shade - wanted[at]) > 200)
  expect(stray.length).toBeLessThan(MOST_STRAY_PIXELS)
})

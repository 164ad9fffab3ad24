import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font } from 'fontkit'

/** None is a game's own font. `squeeze` narrows it, as the games' are narrow. */
export const FONTS = {
  rajdhani: { file: 'rajdhani/files/rajdhani-latin-600-normal.woff', squeeze: 0.85 },
  teko: { file: 'teko/files/teko-latin-400-normal.woff', squeeze: 1 },
  noto: { file: 'noto-sans/files/noto-sans-latin-500-normal.woff', squeeze: 0.75 },
}
export type FontName = keyof typeof FONTS

interface Style {
  /** Of a capital letter. */
  height: number
  fill?: string
  align?: 'start' | 'middle' | 'end'
}

export type Typesetter = ReturnType<typeof typesetter>

/** Sets text as outlines, so that a page is the same whatever fonts the machine has. */
export function typesetter(name: FontName) {
  const { file, squeeze } = FONTS[name]
  const path = createRequire(import.meta.url).resolve(`@fontsource/${file}`)
  const font = create(readFileSync(path)) as Font
  const capital = font.layout('H').bbox.maxY
  const widthOf = (text: string, height: number) => (font.layout(text).advanceWidth * height * squeeze) / capital

  /** `y` is the middle of the capitals. */
  function write(text: string, x: number, y: number, { height, fill = '#fff', align = 'start' }: Style): string {
    const scale = height / capital
    const left = x - widthOf(text, height) * { start: 0, middle: 0.5, end: 1 }[align]
    let pen = 0
    const outlines = font.layout(text, { liga: false }).glyphs.map((glyph) => {
      const outline = `<path transform="translate(${pen})" d="${glyph.path.toSVG()}"/>`
      pen += glyph.advanceWidth
      return outline
    })
    const placing = `translate(${left} ${y + height / 2}) scale(${scale * squeeze} ${-scale})`
    return `<g fill="${fill}" transform="${placing}">${outlines.join('')}</g>`
  }
  return { write, widthOf }
}

import { createHash } from 'node:crypto'
import { element } from '#platform/drawing.ts'
import { printable } from '#platform/printable.ts'
import { hasSeparateLetters } from '#rules/artwork/separate-letters.ts'
import type { Emblem, PosterDesign, PosterSize } from '#rules/posters.ts'
import type { Palette } from './palettes.ts'

export type Area = Record<'width' | 'height', number>
export type Node = ReturnType<typeof element>
type Child = Node | false | undefined | ''

export interface Setting {
  size: PosterSize
  design: PosterDesign
  palette: Palette
  sourceOf: (emblem: Emblem) => string
  /** Of a sponsor. Nothing if it was deleted while the image waited to be drawn. */
  logoOf: (url: string) => string | undefined
}

/** A line takes its baseline from the font of its first letter, and that of ꧁ is far off. */
const withLatinBaseline = (words: string) => (/^[ -ɏ\p{Script=Devanagari}₹]|^$/u.test(words) ? words : `\u00a0${words}`)

/** A name of which nothing can be drawn gets a tag, the same in every image. */
export const legible = (name: string) =>
  printable(name) ? name : `#${createHash('sha1').update(name).digest('hex').slice(0, 4).toUpperCase()}`

export const box = (style: object, ...children: Child[]) =>
  element('div', { style: { display: 'flex', ...style }, children: children.filter(Boolean) })
export const stack = (style: object, ...children: Child[]) => box({ flexDirection: 'column', ...style }, ...children)

/** With `break-all`, satori measures these letter by letter, and so leaves gaps or cuts a name that fits. */
const MEASURED_BY_WORD = /[\p{Script=Arabic}\p{Script=Kannada}]/u

export function text(style: object, words: string, lines = 1): Node {
  const shown = printable(words)
  const wordBreak = lines > 1 || MEASURED_BY_WORD.test(shown) ? 'break-word' : 'break-all'
  const spacing = hasSeparateLetters(shown) ? {} : { letterSpacing: 0 }
  return element('div', {
    style: { display: 'block', lineClamp: lines, wordBreak, ...style, ...spacing },
    children: withLatinBaseline(shown),
  })
}

export const caption = (fontSize: number, color: string) => ({ fontSize, color, letterSpacing: fontSize / 14 })
export const picture = (src: string, side: number) =>
  element('img', { src, width: side, height: side, style: { flexShrink: 0, borderRadius: side / 7 } })
export const wholePicture = (src: string, area: Area) =>
  element('img', { src, ...area, style: { objectFit: 'contain' } })

/** The largest size up to `most` at which `words` should fit `width`, but not under `least`. */
export const fontSizeToFit = (words: string, width: number, least: number, most: number) =>
  Math.max(least, Math.min(most, (1.9 * width) / (printable(words).length || 1)))

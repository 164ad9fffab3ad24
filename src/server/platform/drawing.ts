import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font } from 'fontkit'
import satori from 'satori'
import sharp from 'sharp'

// Lays out elements as an image, with our own fonts only, so that it looks the same on every machine.

const SCRIPTS = [
  'arabic',
  'bengali',
  'gujarati',
  'gurmukhi',
  'kannada',
  'malayalam',
  'oriya',
  'tamil',
  'telugu',
  'javanese',
]

/** In order of preference. Javanese is here for the ꧁ ꧂ that players wear. */
const FACES = [
  ...['latin', 'latin-ext', 'devanagari'].map((subset) => ['rajdhani', `${subset}-700`]),
  ...['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'].map((subset) => [
    'noto-sans',
    `${subset}-700`,
  ]),
  ...SCRIPTS.map((script) => [`noto-sans-${script}`, `${script}-700`]),
  ['noto-sans-symbols-2', 'symbols-400'],
]

const { resolve } = createRequire(import.meta.url)

const fonts = FACES.map(([family, cut]) => {
  const data = readFileSync(resolve(`@fontsource/${family}/files/${family}-${cut}-normal.woff`))
  return { name: `${family}-${cut}`, data }
})

const repertoires = fonts.map(
  ({ data }) => new Set((create(data) as Font).characterSet.map((code) => String.fromCodePoint(code))),
)

export const FONT_FAMILY = fonts[0]?.name

const graphemes = new Intl.Segmenter()

/** A letter and its marks are drawn from the first font that has the letter. */
function drawable(grapheme: string): string {
  const [letter = '', ...marks] = grapheme
  const font = repertoires.find((characters) => characters.has(letter))
  return font ? letter + marks.filter((mark) => font.has(mark)).join('') : ''
}

/** `text` without what would come out as a box. A fancy letter falls back to its plain one, and the rest is left out. */
export function printable(text: string): string {
  const plain = (grapheme: string) => [...grapheme.normalize('NFKC')].map(drawable).join('')
  const kept = [...graphemes.segment(text.replace(/\p{Cc}/gu, ' '))].map(
    ({ segment }) => drawable(segment) || plain(segment),
  )
  // An ornament between two letters, as in SOUL々Mortal, parts them.
  const parted = (index: number) => /\p{L}\p{M}*$/u.test(kept[index - 1] ?? '') && /^\p{L}/u.test(kept[index + 1] ?? '')
  return kept
    .map((part, index) => part || (parted(index) ? ' ' : ''))
    .join('')
    .replace(/\s+/g, ' ')
    .trim()
}

export const element = (type: string, props: object) => ({ type, props, key: null })

export function toSvg(root: ReturnType<typeof element>, size: { width: number; height: number }): Promise<string> {
  return satori(root, { ...size, fonts })
}

/** A picture as an element can hold it. */
export async function asDataUrl(image: Uint8Array, width: number, height?: number): Promise<string> {
  const png = await sharp(image).resize(width, height).png().toBuffer()
  return `data:image/png;base64,${png.toString('base64')}`
}

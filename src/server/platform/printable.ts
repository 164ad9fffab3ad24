import { withoutOrnaments } from '#rules/names.ts'
import { plainLetters, withoutFalseLetters } from '#rules/plain-letters.ts'
import { repertoireWith } from './fonts.ts'

const graphemes = new Intl.Segmenter()

/** Hangul fillers are how a space gets into a game that allows none. */
const BLANKS = /[\p{Cc}\u115f\u1160\u3164\uffa0\u2800]/gu
/** Such as 𝕿 and ℓ, which are easier to read plain, though a font has them. */
const STYLED_LETTER = /(?=[\p{L}\p{Nd}])\p{Script=Common}/gu
/** Letters to Unicode, which nobody misses. They are not among those of `foldName`, since folded names are stored. */
const MORE_ORNAMENTS = /[丶乛乡卍卐ッｼﾂ〲ᥫ𒆜𓊈𓊉]/gu
const LETTER = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/gu

/** A letter and its marks are drawn from the first font that has the letter. A mark by itself would be a box. */
function withOwnFont(letter: string, marks: string[] = []): string {
  const font = /\p{M}/u.test(letter) ? undefined : repertoireWith(letter)
  return font ? letter + marks.filter((mark) => font.has(mark)).join('') : ''
}

function drawable(grapheme: string): string {
  const [letter = '', ...marks] = grapheme
  const own = withOwnFont(letter, marks)
  if (own) return own
  const plain = [...plainLetters(letter)].map((character) => withOwnFont(character))
  return plain.join('')
}

function graphemesOf(text: string): string[] {
  const spaced = withoutFalseLetters(text.normalize('NFC')).replace(BLANKS, ' ')
  const evened = spaced.replace(STYLED_LETTER, (letter) => letter.normalize('NFKC'))
  return [...graphemes.segment(evened)].map(({ segment }) => segment)
}

/** `text` without what would come out as a box. A letter that no font has falls back to its plain one, and the rest is left out. */
export function printable(text: string): string {
  const kept = graphemesOf(text).map(drawable)
  // An ornament between two letters, as in SOUL々Mortal, parts them.
  const parted = (index: number) => /\p{L}\p{M}*$/u.test(kept[index - 1] ?? '') && /^\p{L}/u.test(kept[index + 1] ?? '')
  return kept
    .map((part, index) => part || (parted(index) ? ' ' : ''))
    .join('')
    .replace(/\s+/g, ' ')
    .trim()
}

const countLetters = (text: string) => withoutOrnaments(text).replace(MORE_ORNAMENTS, '').match(LETTER)?.length ?? 0

function losesLetters(name: string): boolean {
  if (name.trim() && !printable(name)) return true
  return graphemesOf(name).some((grapheme) => countLetters(drawable(grapheme)) < countLetters(grapheme))
}

/** Those of `names` that an image shows with letters missing, or not at all. Emoji and ornaments are no letters. */
export function incompleteNames(names: (string | undefined)[]): string[] {
  const given = names.filter((name) => name !== undefined)
  return [...new Set(given)].filter(losesLetters)
}

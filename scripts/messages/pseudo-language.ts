import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  isTagElement,
  type Location,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser'
import MagicString from 'magic-string'
import { englishOf } from '#rules/reader.ts'

// English with each vowel accented and doubled: "Sáávéé". It is about a third longer, stays within our fonts, and has no
// word in plain letters, so any such word on a screen is no message.

/** Greek's code, so that the dates and lists of `Intl` are not in plain letters either. */
export const PSEUDO_LANGUAGE = 'el'

/** From the root of the package. Only the walk's own server is told of it. */
export const PSEUDO_CATALOGUES = 'dist/pseudo-language'

export const VOWELS = /[aeiou]/gi
export const PSEUDO_LETTER = /[áéíóú]/i
/** Ends a word that has no vowel. */
export const FILLER = 'é'

export const stretch = (vowel: string) => `${vowel}\u0301${vowel.toLowerCase()}\u0301`.normalize()

function disguise(text: string): string {
  return text.replace(/[a-z]{2,}|[aeiou]/gi, (word) => {
    const stretched = word.replace(VOWELS, stretch)
    return stretched === word ? word + FILLER : stretched
  })
}

function* eachText(elements: MessageFormatElement[]): Generator<Location> {
  for (const element of elements) {
    if (isLiteralElement(element) && element.location) yield element.location
    if (isTagElement(element)) yield* eachText(element.children)
    if (!isPluralElement(element) && !isSelectElement(element)) continue
    for (const option of Object.values(element.options)) yield* eachText(option.value)
  }
}

/** Its values, tags and choices stay as they are. */
export function inPseudoLanguage(key: string): string {
  const english = englishOf(key)
  const edited = new MagicString(english)
  for (const { start, end } of eachText(parse(english, { captureLocation: true }))) {
    edited.update(start.offset, end.offset, disguise(english.slice(start.offset, end.offset)))
  }
  return edited.toString()
}

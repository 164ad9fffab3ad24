import { type MessageFormatElement, parse } from '@formatjs/icu-messageformat-parser'
import { type Formatters, formatToParts } from 'intl-messageformat'
import type { Values, Words } from './messages.ts'

/** The language of the source, which needs no catalogue. */
export const ENGLISH = 'en'

/** Holds the language that a visitor has chosen. */
export const LANGUAGE_COOKIE = 'language'

/** Between a message and the context that tells it from another of the same English. */
export const CONTEXT_MARK = '##'

/** Puts words into one language. */
export interface Reader {
  language: string
  /** For `Intl`. */
  locale: string
  say(words: Words): string
  /** The message as text and whatever else its values hold, such as elements. */
  format<Part>(key: string, values: Record<string, unknown>): (string | Part)[]
}

const NO_NAMED_FORMATS = { number: {}, date: {}, time: {} }

/** In the browser's code, the build has replaced each key with its translation, parsed if it has values. */
const isParsed = (text: string) => text.startsWith('[{')

export const hasValues = (text: string) => /[{<]/.test(text)

export const englishOf = (key: string) => key.split(CONTEXT_MARK)[0] ?? key

export type Translate = (key: string) => string | undefined

/** Making one of `Intl`'s formatters takes far longer than using it. */
function kept<Options, Formatter>(Maker: new (locale: string, options?: Options) => Formatter, locale: string) {
  const made = new Map<string, Formatter>()
  return (_locales?: unknown, options?: Options): Formatter => {
    const name = JSON.stringify(options)
    const formatter = made.get(name) ?? new Maker(locale, options)
    made.set(name, formatter)
    return formatter
  }
}

/** A key that `translate` lacks, such as one that an earlier release stored, is read in English. */
export function createReader(language: string, translate?: Translate): Reader {
  const locale = `${language}-IN`
  const compiled = new Map<string, string | MessageFormatElement[]>()
  const formatters = {
    getNumberFormat: kept(Intl.NumberFormat, locale),
    getDateTimeFormat: kept(Intl.DateTimeFormat, locale),
    getPluralRules: kept(Intl.PluralRules, locale),
  } as Formatters
  const getListFormat = kept(Intl.ListFormat, locale)

  function compile(key: string): string | MessageFormatElement[] {
    if (isParsed(key)) return JSON.parse(key)
    const text = translate?.(key) ?? englishOf(key)
    return hasValues(text) ? parse(text) : text
  }

  function format<Part>(key: string, values: Record<string, unknown>): (string | Part)[] {
    const message = compiled.get(key) ?? compile(key)
    compiled.set(key, message)
    if (typeof message === 'string') return [message]
    const parts = formatToParts(message, locale, formatters, NO_NAMED_FORMATS, values as Record<string, Part>)
    return parts.map(({ value }) => value)
  }

  function sayEach(values: Values = {}): Record<string, string | number> {
    const said = Object.entries(values).map(([name, value]) => [name, typeof value === 'number' ? value : say(value)])
    return Object.fromEntries(said)
  }

  function say(words: Words): string {
    if (typeof words === 'string') return words
    switch (words.words) {
      case 'message':
        return format(words.key, sayEach(words.values)).join('')
      case 'list':
        return getListFormat(locale, { type: words.type }).format(words.items.map(say))
      case 'joined':
        return words.parts.map(say).join(words.separator)
      case 'moment':
        return formatters.getDateTimeFormat(locale, words.format).format(new Date(words.at))
    }
  }

  return { language, locale, say, format }
}

export const ENGLISH_READER = /* @__PURE__ */ createReader(ENGLISH)

/** For what has no one reader: logs, the command line, and columns that programs read. */
export const inEnglish = (words: Words): string => ENGLISH_READER.say(words)

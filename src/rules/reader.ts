import { IntlMessageFormat } from 'intl-messageformat'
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
  format<Part>(key: string, values: Record<string, unknown>): string | Part | (string | Part)[]
}

/** In the browser's code, the build has replaced each key with its translation, parsed if it has values. */
const isParsed = (text: string) => text.startsWith('[{')

export const hasValues = (text: string) => /[{<]/.test(text)

export const englishOf = (key: string) => key.split(CONTEXT_MARK)[0] ?? key

export type Translate = (key: string) => string | undefined

/** A key that `translate` lacks, such as one that an earlier release stored, is read in English. */
export function createReader(language: string, translate?: Translate): Reader {
  const locale = `${language}-IN`
  const formats = new Map<string, string | IntlMessageFormat>()
  const dateFormats = new Map<string, Intl.DateTimeFormat>()

  function compile(key: string): string | IntlMessageFormat {
    if (isParsed(key)) return new IntlMessageFormat(JSON.parse(key), locale)
    const text = translate?.(key) ?? englishOf(key)
    return hasValues(text) ? new IntlMessageFormat(text, locale) : text
  }

  function format<Part>(key: string, values: Record<string, unknown>) {
    const compiled = formats.get(key) ?? compile(key)
    formats.set(key, compiled)
    return typeof compiled === 'string' ? compiled : compiled.format<Part>(values as Record<string, Part>)
  }

  function sayEach(values: Values = {}): Record<string, string | number> {
    const said = Object.entries(values).map(([name, value]) => [name, typeof value === 'number' ? value : say(value)])
    return Object.fromEntries(said)
  }

  function sayDate(at: string, options: Intl.DateTimeFormatOptions): string {
    const name = JSON.stringify(options)
    const dateFormat = dateFormats.get(name) ?? new Intl.DateTimeFormat(locale, options)
    dateFormats.set(name, dateFormat)
    return dateFormat.format(new Date(at))
  }

  function say(words: Words): string {
    if (typeof words === 'string') return words
    switch (words.words) {
      case 'message':
        return String(format(words.key, sayEach(words.values)))
      case 'list':
        return new Intl.ListFormat(locale, { type: words.type }).format(words.items.map(say))
      case 'joined':
        return words.parts.map(say).join(words.separator)
      case 'moment':
        return sayDate(words.at, words.format)
    }
  }

  return { language, locale, say, format }
}

export const ENGLISH_READER = /* @__PURE__ */ createReader(ENGLISH)

/** For what has no one reader: logs, the command line, and columns that programs read. */
export const inEnglish = (words: Words): string => ENGLISH_READER.say(words)

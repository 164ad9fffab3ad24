import { posterText } from '#rules/poster-words.ts'
import { type LongPoster, withEveryRow } from '#rules/posters.ts'
import type { Reader } from '#rules/reader.ts'
import { versionOf } from './poster-cache.ts'

interface Written {
  /** The version of all but the rows. */
  around: string
  text: string
  version: string
}

/** By a poster's rows, which are the same object for as long as they are kept, and then by language. */
const written = new WeakMap<object, Record<string, Written>>()

/** A poster as text for a chat, and the version of all its pages together. */
export function textOf(poster: LongPoster, link: string, { language, say }: Reader): Omit<Written, 'around'> {
  const around = versionOf({ ...poster, rows: [], link })
  const known = written.get(poster.rows)
  if (known?.[language]?.around === around) return known[language]
  const whole = withEveryRow(poster)
  const fresh = { around, text: posterText(whole, say, link), version: versionOf({ ...whole, language }) }
  written.set(poster.rows, { ...known, [language]: fresh })
  return fresh
}

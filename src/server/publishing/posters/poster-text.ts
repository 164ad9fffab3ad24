import { type LongPoster, posterText, withEveryRow } from '#rules/posters.ts'
import { versionOf } from './poster-cache.ts'

/** By a poster's rows, which are the same object for as long as they are kept. `around` is the version of the rest. */
const written = new WeakMap<object, { around: string; text: string; version: string }>()

/** A poster as text for a chat, and the version of all its pages together. */
export function textOf(poster: LongPoster, link: string): { text: string; version: string } {
  const around = versionOf({ ...poster, rows: [], link })
  const known = written.get(poster.rows)
  if (known?.around === around) return known
  const whole = withEveryRow(poster)
  const fresh = { around, text: posterText(whole, link), version: versionOf(whole) }
  written.set(poster.rows, fresh)
  return fresh
}

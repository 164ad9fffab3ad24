// What a person reads is made here as plain data, and is put into words only for its reader, by `reader.ts`.

/** One whole sentence or label. Its key is its English, in ICU message syntax. */
export interface Message {
  words: 'message'
  key: string
  values?: Values
}

interface List {
  words: 'list'
  items: Words[]
  type: 'conjunction' | 'disjunction'
}

interface Joined {
  words: 'joined'
  parts: Words[]
  separator: string
}

interface Moment {
  words: 'moment'
  at: string
  format: Intl.DateTimeFormatOptions
}

/** Safe to store as JSON and to send to a thread. A string is shown as it is, so it is for what a person typed. */
export type Words = string | Message | List | Joined | Moment

export type Values = Record<string, Words | number>

/**
 * `key` must be written out, and `values` as an object, since the catalogue and the browser's code are made by reading
 * the source. Where one English text needs two translations, end the key with a context: `Open##verb`.
 */
/* @__NO_SIDE_EFFECTS__ */
export function msg(key: string, values?: Values): Message {
  return values ? { words: 'message', key, values } : { words: 'message', key }
}

/** The key of a message whose values come later, through `filled`. */
/* @__NO_SIDE_EFFECTS__ */
export function template<const Key extends string>(key: Key): Key {
  return key
}

export const filled = (key: string, values?: Values): Message => ({ words: 'message', key, values })

/** "A, B and C". */
export const allOf = (items: readonly Words[]): Words => ({ words: 'list', items: [...items], type: 'conjunction' })

/** "A, B or C". */
export const anyOf = (items: readonly Words[]): Words => ({ words: 'list', items: [...items], type: 'disjunction' })

/** "A and B", "A, B, C and 2 more". */
export function namesOf(items: readonly { name: Words }[], most = 4): Words {
  const names = items.map(({ name }) => name)
  if (names.length <= most) return allOf(names)
  const others = msg('{count} more', { count: names.length - most + 1 })
  return allOf([...names.slice(0, most - 1), others])
}

/** For whole sentences, paragraphs or facts that stand side by side, and never for the pieces of one sentence. */
export function joined(parts: readonly (Words | false | null | undefined)[], separator = ' '): Words {
  return { words: 'joined', parts: parts.filter((part): part is Words => Boolean(part)), separator }
}

export function dateOf(instant: Date, format: Intl.DateTimeFormatOptions): Words {
  return { words: 'moment', at: instant.toISOString(), format }
}

/** "Sat, 26 Dec, 7:30 pm IST", for text that is read outside a browser. */
export function timeOf(instant: Date, timeZone: string): Words {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const
  return dateOf(instant, { ...day, hour: 'numeric', minute: '2-digit', timeZone, timeZoneName: 'short' })
}

/** "4 Jan", of a day such as 2027-01-04. */
export const dayOf = (day: string) => dateOf(new Date(day), { day: 'numeric', month: 'short', timeZone: 'UTC' })

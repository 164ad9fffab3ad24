import { filled, type Message, type Values, type Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'
import type { TableStart } from '#rules/sheets/column-names.ts'
import { DUELS_REFUSALS } from './refusals/duels.ts'
import { ENTRIES_REFUSALS } from './refusals/entries.ts'
import { MONEY_REFUSALS } from './refusals/money.ts'
import { PEOPLE_REFUSALS } from './refusals/people.ts'
import { RESULTS_REFUSALS } from './refusals/results.ts'
import { SEASONS_REFUSALS } from './refusals/seasons.ts'
import { SHARING_REFUSALS } from './refusals/sharing.ts'
import { SITE_REFUSALS } from './refusals/site.ts'
import { TOURNAMENTS_REFUSALS } from './refusals/tournaments.ts'

/** Every way a call can be refused. */
export const REFUSALS = {
  ...SITE_REFUSALS,
  ...DUELS_REFUSALS,
  ...PEOPLE_REFUSALS,
  ...MONEY_REFUSALS,
  ...TOURNAMENTS_REFUSALS,
  ...RESULTS_REFUSALS,
  ...ENTRIES_REFUSALS,
  ...SHARING_REFUSALS,
  ...SEASONS_REFUSALS,
}

export type RefusalName = keyof typeof REFUSALS

/** The `Retry-After` of these refusals, unless `retryAfter` gives a better one. */
const USUAL_WAIT_SECONDS: Partial<Record<RefusalName, number>> = {
  busy: 60,
  too_many_streams: 30,
  overloaded: 5,
  unavailable: 5,
  unconfirmed: 5,
}

/** `{name}` and `{name, plural, …}` are values. What has a space or a `#` in its braces is one of a plural's forms. */
type ValueName<Braced> = Braced extends `${infer Name},${string}`
  ? ValueName<Name>
  : Braced extends '' | `${string}${' ' | '#' | '{'}${string}`
    ? never
    : Braced
type ValueNames<Text> = Text extends `${string}{${infer Rest}`
  ? (Rest extends `${infer Braced}}${string}` ? ValueName<Braced> : never) | ValueNames<Rest>
  : never
type Details<Name extends RefusalName> = [ValueNames<(typeof REFUSALS)[Name][1]>] extends [never]
  ? [details?: Values]
  : [details: Record<ValueNames<(typeof REFUSALS)[Name][1]>, Words | number>]

export function refusalMessage<Name extends RefusalName>(name: Name, ...[details]: Details<Name>): Message {
  return filled(REFUSALS[name][1], details)
}

/** Its `message` is in English, for logs. A caller reads its `words`. */
export class Refusal<Name extends RefusalName = RefusalName> extends Error {
  readonly status: number
  readonly code: string
  readonly words: Message
  fields?: Record<string, Words>
  table?: TableStart
  retryAfterSeconds?: number

  constructor(name: Name, ...details: Details<Name>) {
    const words = refusalMessage(name, ...details)
    super(inEnglish(words))
    this.words = words
    const [status, , code = name]: readonly [number, string, string?] = REFUSALS[name]
    this.status = status
    this.code = code
    this.retryAfterSeconds = USUAL_WAIT_SECONDS[name]
  }

  retryAfter(seconds: number): this {
    this.retryAfterSeconds = Math.ceil(seconds)
    return this
  }

  /** Names the field at fault, so that a form shows the message beside it. */
  at(field: string): this {
    return this.withFields({ [field]: this.words })
  }

  withFields(fields: Record<string, Words>): this {
    this.fields = fields
    return this
  }

  /** Adds the start of a refused sheet, so that a person can say which column is which. */
  withTable(table?: TableStart): this {
    this.table = table
    return this
  }
}

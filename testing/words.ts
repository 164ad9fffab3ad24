import { inEnglish } from '#rules/reader.ts'

const KINDS = ['message', 'list', 'joined', 'moment']

/** The value with each message in it put into English, however deep it lies. */
export function worded(value) {
  if (Array.isArray(value)) return value.map(worded)
  if (value?.constructor !== Object) return value
  if (KINDS.includes(value.words)) return inEnglish(value)
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, worded(part)]))
}

/** What a message looks like when it was glued into text or sent on, and not put into words. */
export const UNWORDED = /\[object Object\]|\{\\*"words\\*":\\*"(message|list|joined|moment)|\[\{\\*"type\\*":\d/

/** "Sat, 26 Dec, 7:30 pm IST", as a notification has it. */
export function localTime(instant, timeZone) {
  const day = { weekday: 'short', day: 'numeric', month: 'short' }
  return instant.toLocaleString('en-IN', {
    ...day,
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
    timeZoneName: 'short',
  })
}

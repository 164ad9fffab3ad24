import { dateOf } from '#rules/messages.ts'
import { INDIA } from './asleep.ts'
import { say } from './language.tsx'

/** "2 Jan", for an event's day in India, which is the same for every viewer. A day without a zone has `dayOf`. */
export const shortDateOf = (at: string) =>
  say(dateOf(new Date(at), { day: 'numeric', month: 'short', timeZone: INDIA }))

import { joined, msg, type Words } from './messages.ts'

/** Messages that have no full stop of their own, with one between each and the next. */
export function sentences(parts: readonly Words[]): Words {
  const lastIndex = parts.length - 1
  return joined(parts.map((sentence, index) => (index < lastIndex ? msg('{sentence}.', { sentence }) : sentence)))
}

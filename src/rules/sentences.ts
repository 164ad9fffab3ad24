import { joined, msg, type Words } from './messages.ts'

/** Messages that have no full stop of their own, with one between each and the next. */
export function sentencesOf(given: readonly (Words | undefined)[]): Words {
  const sentences = given.filter((sentence) => sentence !== undefined)
  const ended = sentences.slice(0, -1).map((sentence) => msg('{sentence}.', { sentence }))
  return joined([...ended, sentences.at(-1)])
}

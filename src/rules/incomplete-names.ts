import { allOf, msg, type Words } from './messages.ts'

/** An image's answer says in this header which names it shows with letters missing. */
export const INCOMPLETE_NAMES = 'incomplete-names'

/** Proxies refuse an answer whose headers pass 4 KB. */
const MOST_NAMES = 3
const MOST_CHARACTERS = 40

export function writeIncompleteNames(names: readonly string[]): string {
  const shortened = names.slice(0, MOST_NAMES).map((name) => [...name].slice(0, MOST_CHARACTERS).join(''))
  return new URLSearchParams(shortened.map((name) => ['name', name])).toString()
}

export function readIncompleteNames(headers: Headers): string[] {
  return new URLSearchParams(headers.get(INCOMPLETE_NAMES) ?? '').getAll('name')
}

export function lostLettersWarning(names: readonly string[]): Words {
  const examples = allOf(names.map((name) => `“${name}”`))
  return msg('Some letters cannot be drawn and are missing from this image, as in {examples}.', { examples })
}

import { msg, type Words } from './messages.ts'

/** Whole sentences, with the reader's own full stop between them and none after the last. */
export function sentencesOf(parts: readonly (Words | false | null | undefined)[]): Words {
  const [first = '', ...rest] = parts.filter((part): part is Words => Boolean(part))
  return rest.reduce<Words>((sentence, next) => msg('{sentence}. {next}', { sentence, next }), first)
}

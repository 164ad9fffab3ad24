import type { Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'

/** The columns of a refund that say why it is failing. */
export function failingWith(failure: Words | null) {
  return { failure: failure === null ? null : inEnglish(failure), failureWords: failure }
}

export const NOT_FAILING = failingWith(null)

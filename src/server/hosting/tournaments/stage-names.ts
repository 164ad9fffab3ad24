import { TRANSLATED_LANGUAGES } from '#platform/catalogues.ts'
import { readerIn } from '#platform/languages.ts'
import { SUGGESTED_STAGE_NAMES, shownStageName } from '#rules/shown-names.ts'

/** A name that we suggest is stored in English, in whichever language it is given, so that everyone reads it in theirs. */
export function stageNameToStore(given: string): string {
  const suggested = [...SUGGESTED_STAGE_NAMES.keys()]
  const number = /\d+/.exec(given)?.[0]
  if (number) suggested.push(`Round ${number}`)
  const readers = TRANSLATED_LANGUAGES.map(readerIn)
  return suggested.find((name) => readers.some(({ say }) => say(shownStageName(name)) === given)) ?? given
}

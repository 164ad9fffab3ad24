import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'node:path'
import { po } from 'gettext-parser'
import { CONTEXT_MARK, ENGLISH } from '#rules/reader.ts'
import { packagePath } from './package.ts'

/** The walk in the pseudo-language puts its own catalogue in place of ours. */
const FOLDER = process.env.TEST_CATALOGUES ?? 'assets/languages'

export const cataloguePath = (language: string) => packagePath(`${FOLDER}/${language}.po`)

/** One for each catalogue file. */
export const TRANSLATED_LANGUAGES = readdirSync(packagePath(FOLDER))
  .filter((file) => file.endsWith('.po'))
  .map((file) => parse(file).name)

export const LANGUAGES = [ENGLISH, ...TRANSLATED_LANGUAGES]

/** Each translation by its key. One that is empty, or that its translator has marked as fuzzy, is left out. */
export function readCatalogue(language: string): Map<string, string> {
  const { translations } = po.parse(readFileSync(cataloguePath(language)))
  const catalogue = new Map<string, string>()
  for (const { msgctxt, msgid, msgstr, comments } of Object.values(translations).flatMap(Object.values)) {
    const key = msgctxt ? msgid + CONTEXT_MARK + msgctxt : msgid
    const isFuzzy = comments?.flag?.includes('fuzzy')
    if (msgid && msgstr[0] && !isFuzzy) catalogue.set(key, msgstr[0])
  }
  // The parser adds to each text letter by letter, and V8 keeps every step. A copy takes a fraction of the memory.
  return structuredClone(catalogue)
}

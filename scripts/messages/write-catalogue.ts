import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { type GetTextTranslations, po } from 'gettext-parser'
import { cataloguePath } from '#platform/catalogues.ts'
import { CONTEXT_MARK } from '#rules/reader.ts'
import type { Use } from './find.ts'

/** Gives a catalogue an entry for each message and no other. Its translations, and its translators' notes, stay. */
export function writeCatalogue(language: string, uses: Use[], translate = (_key: string) => ''): void {
  const path = cataloguePath(language)
  const earlier = existsSync(path) ? po.parse(readFileSync(path)) : undefined
  const translations: GetTextTranslations['translations'] = { '': {} }
  for (const { key, file } of uses) {
    const [msgid = key, msgctxt] = key.split(CONTEXT_MARK)
    const context = msgctxt ?? ''
    const entries = translations[context] ?? {}
    translations[context] = entries
    if (Object.hasOwn(entries, msgid)) continue
    const kept = earlier?.translations[context]?.[msgid]
    entries[msgid] = {
      msgid,
      msgctxt,
      msgstr: kept?.msgstr ?? [translate(key)],
      comments: { ...kept?.comments, reference: file },
    }
  }
  const headers = { ...earlier?.headers, Language: language, 'Content-Type': 'text/plain; charset=utf-8' }
  writeFileSync(path, po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }))
}

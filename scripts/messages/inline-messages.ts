import { fileURLToPath } from 'node:url'
import { parse } from '@formatjs/icu-messageformat-parser'
import MagicString from 'magic-string'
import type { Plugin } from 'vite'
import { englishOf, hasValues, type Translate } from '#rules/reader.ts'
import { findMessagesIn } from './find.ts'

const WITHOUT_PARSER = fileURLToPath(import.meta.resolve('@formatjs/icu-messageformat-parser/no-parser.js'))

/**
 * Puts one language's text in place of each key, parsed if it has values. So a page loads only the messages of the code
 * that it runs, in only its reader's language, and no parser.
 */
export function inlineMessages(language: string, translate: Translate): Plugin {
  return {
    name: 'inline-messages',
    enforce: 'pre',
    config: () => ({
      define: { 'import.meta.env.LANGUAGE': JSON.stringify(language) },
      resolve: {
        alias: [{ find: /^@formatjs\/icu-messageformat-parser$/, replacement: WITHOUT_PARSER }],
      },
    }),
    transform: {
      filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /\/node_modules\// } },
      handler(source, file) {
        const edited = new MagicString(source)
        for (const { key, start, end } of findMessagesIn(file, source)) {
          const text = translate(key) ?? englishOf(key)
          edited.update(start, end, JSON.stringify(hasValues(text) ? JSON.stringify(parse(text)) : text))
        }
        return edited.hasChanged() ? { code: edited.toString(), map: edited.generateMap() } : undefined
      },
    },
  }
}

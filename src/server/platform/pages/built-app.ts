import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { RenderPage } from '#contract/pages.ts'
import type { SiteFacts } from '#contract/site.ts'
import type { Reader } from '#rules/reader.ts'
import { withSiteFacts } from '../http/site-facts.ts'
import { packagePath } from '../package.ts'
import { type DocumentTexts, withoutScript } from './without-script.ts'

export type BuiltApp = ReturnType<typeof readBuiltApp>

const require = createRequire(import.meta.url)

/** The app as it was built for one language. */
export function readBuiltApp(site: SiteFacts, documents: DocumentTexts, reader: Reader) {
  const built = (name: string) => packagePath(`dist/pages/${reader.language}/${name}`)
  const code: { entry: string; ofModules: Record<string, string[]> } = require(built('code.json'))
  const index = readFileSync(built('index.html'), 'utf8').replace('lang="en-IN"', `lang="${reader.locale}"`)

  // It is loaded with the first page that needs it.
  const render: RenderPage = (page) => require(built('render-page.cjs')).renderPage(page)

  return {
    shell: withSiteFacts(index, site),
    withoutScript: withoutScript(documents, reader),
    render,
    entry: code.entry,
    filesOf: (modules: string[]) => [...new Set(modules.flatMap((module) => code.ofModules[module] ?? []))],
  }
}

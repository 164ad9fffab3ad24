import { AGREEMENTS, DOCUMENT_TITLES, type DocumentName, SITE_PAGES } from '#contract/documents.ts'
import { inEnglish } from '#rules/reader.ts'
import { escapeHtml } from '../html.ts'

/** The app's own styles strip headings and lists of their look. An address keeps its lines, as it does in the app. */
const STYLE = `<style>
#root { display: none }
noscript { display: block; max-width: 42rem; margin: auto; padding: 1rem }
noscript :not(style) { all: revert }
noscript .contact p { white-space: pre-line }
noscript .contact br { display: none }
</style>`

const titleOf = (name: DocumentName) => escapeHtml(inEnglish(DOCUMENT_TITLES[name]))

/**
 * Gives the page for a path. A gateway's reviewer may read the site with a program that runs no script, so every page
 * links the documents in its `noscript`, and a document's own page holds its text there.
 */
export function pagesWithDocuments(shell: string, documents: Partial<Record<DocumentName, string>>) {
  const names = [...SITE_PAGES, ...AGREEMENTS.toReversed()].filter((name) => name in documents)
  const links = names.map((name) => `<li><a href="/${name}">${titleOf(name)}</a></li>`).join('')
  const pageWith = (content?: string) =>
    shell.replace(
      /<noscript>(.*?)<\/noscript>/s,
      (_, usual) => `<noscript>${STYLE}${content ?? usual}<hr><ul>${links}</ul></noscript>`,
    )
  const articleOf = (name: DocumentName) =>
    `<article class="${name}"><h1>${titleOf(name)}</h1>${documents[name]}</article>`
  const usualPage = pageWith()
  const documentPages = new Map<string, string>(names.map((name) => [name, pageWith(articleOf(name))]))
  return (path: string) => documentPages.get(path.toLowerCase().replace(/\/$/, '')) ?? usualPage
}

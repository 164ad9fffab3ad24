import { AGREEMENTS, DOCUMENT_TITLES, type DocumentName, SITE_PAGES } from '#contract/documents.ts'
import { msg } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'
import { escapeHtml } from '../html.ts'

/** The HTML of each document that the site has. */
export type DocumentTexts = Partial<Record<DocumentName, string>>

/** The app's own styles strip headings and lists of their look. An address keeps its lines, as it does in the app. */
const STYLE = `<style>
noscript { display: block; max-width: 42rem; margin: auto; padding: 1rem }
noscript :not(style) { all: revert }
noscript .contact p { white-space: pre-line }
noscript .contact br { display: none }
</style>`
const WITHOUT_APP = '<style>#root { display: none }</style>'

/**
 * Gives the `noscript` of a page. A gateway's reviewer may read the site with a program that runs no script, so every page
 * links the documents there, and a document's own page holds its text.
 */
export function withoutScript(documents: DocumentTexts, { say }: Reader) {
  const titleOf = (name: DocumentName) => escapeHtml(say(DOCUMENT_TITLES[name]))
  const names = [...SITE_PAGES, ...AGREEMENTS.toReversed()].filter((name) => name in documents)
  const links = names.map((name) => `<li><a href="/${name}">${titleOf(name)}</a></li>`).join('')

  function contentAt(pathname: string): string {
    const name = names.find((one) => `/${one}` === pathname.toLowerCase().replace(/\/$/, ''))
    if (!name) return escapeHtml(say(msg('Assemble needs JavaScript.')))
    return `<article class="${name}"><h1>${titleOf(name)}</h1>${documents[name]}</article>`
  }

  return (pathname: string, readsAsItIs: boolean) => {
    const content = readsAsItIs ? '' : WITHOUT_APP + contentAt(pathname)
    return `<noscript>${STYLE}${content}<hr><ul>${links}</ul></noscript>`
  }
}

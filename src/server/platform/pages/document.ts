import type { RenderedPage } from '#contract/pages.ts'
import { msg } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'
import { escapeHtml } from '../html.ts'
import type { BuiltApp } from './built-app.ts'
import { jsonElement, previewTags } from './head.ts'
import type { Preview } from './preview.ts'
import { WAKING_SCRIPT } from './waking-script.ts'

export const SITE_DESCRIPTION = msg(
  'Tournaments for BGMI, Free Fire and CODM: squads, slots, room IDs and live standings.',
)

interface Parts {
  url: URL
  reader: Reader
  preview?: Preview
  rendered?: RenderedPage & { at: number }
}

const ENTRY_SCRIPT = /<script type="module".*?<\/script>/

/** The app replaces it. It shows after a while if the app's own files do not arrive, so it needs none. */
function slowNotice({ say }: Reader): string {
  const look =
    'visibility:hidden;animation:late 0s 8s forwards;padding:6rem 1rem;text-align:center;font-family:sans-serif'
  const notice = escapeHtml(say(msg('Assemble is slow to load. Check your connection.')))
  const link = `<a href="" style="text-decoration:underline">${escapeHtml(say(msg('Load it again')))}</a>`
  return `<style>@keyframes late { to { visibility: visible } }</style><p style="${look}">${notice} ${link}</p>`
}

/** The whole HTML of a page. */
export function writeDocument(built: BuiltApp, { url, reader, preview, rendered }: Parts): string {
  const hasMarkup = rendered && preview?.renders !== 'answers'
  const files = built.filesOf(rendered?.modules ?? []).map((file) => `/${file}`)
  const title = escapeHtml(reader.say(preview?.title ?? 'Assemble'))
  const description = escapeHtml(reader.say(preview?.description ?? SITE_DESCRIPTION))
  const head = [`<title>${title}</title><meta name="description" content="${description}">`]
  if (preview) head.push(previewTags(preview, url.origin, reader))
  if (!hasMarkup) head.push(...files.map((file) => `<link rel="modulepreload" crossorigin href="${file}">`))
  const body = [
    `<div id="root">${hasMarkup ? rendered.markup : slowNotice(reader)}</div>`,
    built.withoutScript(url.pathname, Boolean(hasMarkup) && preview?.renders === 'page'),
  ]
  if (rendered) body.push(jsonElement('type="application/json" id="first-answers"', rendered.answers))

  let shell = built.shell
  if (hasMarkup) {
    const code = [`/${built.entry}`, ...files].join(' ')
    shell = shell.replace('<html', `<html data-asleep="${rendered.at}"`)
    shell = shell.replace(ENTRY_SCRIPT, () => `<script data-code="${code}">${WAKING_SCRIPT}</script>`)
  }
  // The body first, so that no text of the head's can be taken for its place.
  shell = shell.replace('<div id="root"></div>', () => body.join(''))
  return shell.replace('<title>Assemble</title>', () => head.join(''))
}

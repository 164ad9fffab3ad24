import type { RenderedPage } from '#contract/pages.ts'
import { msg } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'
import { escapeHtml } from '../html.ts'
import type { BuiltApp } from './built-app.ts'
import { jsonElement, previewTags } from './head.ts'
import type { Preview } from './preview.ts'
import { slowNotice, slowNoticeOverMarkup } from './slow-notice.ts'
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
  if (hasMarkup) body.push(slowNoticeOverMarkup(reader))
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

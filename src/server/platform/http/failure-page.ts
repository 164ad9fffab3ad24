import { createHash } from 'node:crypto'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { msg, type Words } from '#rules/messages.ts'
import { escapeHtml } from '../html.ts'
import { readerOf } from '../languages.ts'
import { isForPage, isRead } from './request-kinds.ts'

/**
 * Those who were refused together come back over five seconds. A `Refresh` header would not load an address that has a
 * fragment, as a pass does.
 */
const SCRIPT = 'setTimeout(() => location.reload(), (Number(document.body.dataset.wait) + Math.random() * 5) * 1000)'
const SCRIPT_HASH = createHash('sha256').update(SCRIPT).digest('base64')
const POLICY = `default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; script-src 'sha256-${SCRIPT_HASH}'`

/** The colours are those of web/ui/styles.css. The page needs no file of the app's, since the site is short of time. */
const STYLE = `
  body { margin: 0; background: #0b0d12; color: #f2f4f8; font: 1rem/1.5 Inter, system-ui, sans-serif }
  header { display: flex; align-items: center; gap: .5rem; padding: 1rem; border-bottom: 1px solid #2a3244;
    font-weight: 700; letter-spacing: .06em; text-transform: uppercase }
  main { box-sizing: border-box; width: min(28rem, 100% - 2rem); margin: 15vh auto 0; padding: 1.5rem;
    background: #141821; border: 1px solid #2a3244; border-radius: 8px 8px 20px; corner-shape: round round bevel round }
  h1 { margin: 0; font-size: 1.5rem; line-height: 1.15 }
  p { margin: .75rem 0 0 }
  p + p { color: #9aa4b8 }`

/** Also true of a link to a file of the API, which a browser opens as it would a page. */
export function wantsPage(request: FastifyRequest): boolean {
  return isForPage(request) || (isRead(request) && Boolean(request.headers.accept?.includes('text/html')))
}

/** Says why a page cannot be had just now, and has the browser ask for it again. */
export function sendFailurePage(reply: FastifyReply, reason: Words, retryAfterSeconds: number): FastifyReply {
  const { locale, say } = readerOf(reply.request)
  const asHtml = (words: Words) => escapeHtml(say(words))
  const title = asHtml(msg('One moment'))
  return reply
    .header('content-security-policy', POLICY)
    .type('text/html; charset=utf-8')
    .send(`<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${title} · Assemble</title>
<link rel="icon" href="/favicon.svg">
<style>${STYLE}</style>
<body data-wait="${retryAfterSeconds}">
<header><img src="/favicon.svg" alt="" width="24" height="24">Assemble</header>
<main>
<h1>${title}</h1>
<p>${asHtml(msg('{sentence}.', { sentence: reason }))}</p>
<p>${asHtml(msg('Or keep this page open, and it will try again by itself.'))}</p>
</main>
<script>${SCRIPT}</script>
</html>`)
}

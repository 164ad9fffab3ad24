import { msg } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'
import { escapeHtml } from '../html.ts'

// It shows after a while if the app's own files do not arrive, so it needs none.

const STYLE = `<style>
@keyframes late { to { visibility: visible } }
#slow { visibility: hidden; animation: late 0s 8s forwards; text-align: center; font-family: sans-serif }
#slow a { text-decoration: underline }
</style>`
const IN_PLACE_OF_APP = '<style>#slow { padding: 6rem 1rem }</style>'
const OVER_MARKUP = `<style>
#slow { position: fixed; inset: auto 0 0; z-index: 50; padding: 1rem; background: Canvas; border-top: 1px solid GrayText }
html:not([data-asleep]) #slow { display: none }
</style><noscript><style>#slow { display: none }</style></noscript>`

function notice({ say }: Reader): string {
  const text = escapeHtml(say(msg('Assemble is slow to load. Check your connection.')))
  return `<p id="slow">${text} <a href="">${escapeHtml(say(msg('Load it again')))}</a></p>`
}

/** The app replaces it. */
export const slowNotice = (reader: Reader) => STYLE + IN_PLACE_OF_APP + notice(reader)

/** For a page that looks ready, and whose buttons do nothing until it wakes. */
export const slowNoticeOverMarkup = (reader: Reader) => STYLE + OVER_MARKUP + notice(reader)

import { createHash } from 'node:crypto'

/**
 * In the head of a page that comes with its markup. On a weak signal the app's code would take the line from the styles
 * and the banner, so it is asked for once those are on show, or after two seconds. Someone who is signed in has the code
 * already, and is spared the sight of "Log in".
 */
export const WAKING_SCRIPT = `{
const [entry, ...parts] = document.currentScript.dataset.code.split(' ')
const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties))
const painted = new Promise((resolve) => {
  try {
    if (localStorage.accessToken) resolve(document.documentElement.toggleAttribute('data-signed-in'))
  } catch {}
  setTimeout(resolve, 2000)
  addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(() => {
    const banner = document.querySelector('img[fetchpriority=high]')
    resolve(banner?.offsetHeight && banner.decode().catch(() => {}))
  })))
})
const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve))
Promise.all([painted, parsed]).then(() => {
  add('script', { type: 'module', src: entry })
  for (const href of parts) add('link', { rel: 'modulepreload', href })
})
}`

/** For the content security policy. */
export const WAKING_SCRIPT_SOURCE = `'sha256-${createHash('sha256').update(WAKING_SCRIPT).digest('base64')}'`

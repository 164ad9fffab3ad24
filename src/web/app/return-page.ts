import { RETURN_PARAM } from '#contract/pages.ts'
import { ownPath } from '#rules/paths.ts'
import { tabStore } from '#ui/storage.ts'

// The page to come back to after signing in. It is kept in the tab and not in the address, and is only ever our own.

const RETURN_TO = 'returnTo'
let detour: string | undefined

export const rememberThisPage = (path: string) => tabStore.write(RETURN_TO, path)

/** "Log in" on a page that is still asleep is a plain link, which names that page in its address. */
export function takeReturnFromAddress(): void {
  const path = location.pathname === '/' && new URLSearchParams(location.search).get(RETURN_PARAM)
  if (!path) return
  rememberThisPage(path)
  history.replaceState(null, '', '/')
}

export function pageAskedFor(): string | undefined {
  const path = tabStore.read<string>(RETURN_TO)
  return path && ownPath(path)
}

export function takePageAskedFor(otherwise = '/HomePage'): string {
  const path = pageAskedFor() ?? otherwise
  tabStore.write(RETURN_TO, undefined)
  return path
}

/** The coming sign-in leads here first, and the page that was asked for waits. */
export function setDetour(path?: string): void {
  detour = path
}

export function takePageAfterSignIn(home: string): string {
  const path = detour ?? takePageAskedFor(home)
  detour = undefined
  return path
}

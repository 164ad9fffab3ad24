import { ownPath } from '#rules/paths.ts'
import { tabStore } from '#ui/storage.ts'

// The page to come back to after signing in. It is kept in the tab and not in the address, and is only ever our own.

const RETURN_TO = 'returnTo'
let detour: string | undefined

export const rememberThisPage = (path: string) => tabStore.write(RETURN_TO, path)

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

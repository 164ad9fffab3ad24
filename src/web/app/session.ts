import { useSyncExternalStore } from 'react'
import { ownPath } from '#rules/paths.ts'
import { deviceStore, tabStore } from '#ui/storage.ts'

const TOKEN = 'accessToken'
const RETURN_TO = 'returnTo'
const RECHECK_MS = 1000

const listeners = new Set<() => void>()
let userId = userIdOf(readToken())
let beenSignedIn = Boolean(userId)
let leftOnPurpose = false
let landing: string | undefined

export function readToken(): string | undefined {
  const token = deviceStore.readText(TOKEN)
  return token && token !== 'undefined' && token !== 'null' ? token : undefined
}

function userIdOf(token?: string): string | undefined {
  try {
    const { sub }: { sub?: string } = JSON.parse(
      atob((token?.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/')),
    )
    return sub
  } catch {
    return undefined
  }
}

function recheck(): void {
  const current = userIdOf(readToken())
  if (current === userId) return
  userId = current
  beenSignedIn = true
  for (const listener of listeners) listener()
}

// Another tab may sign in or out at any time.
setInterval(recheck, RECHECK_MS)
addEventListener('storage', recheck)

export function storeToken(token: string): void {
  leftOnPurpose = false
  deviceStore.writeText(TOKEN, token)
  recheck()
}

/** Leads to `detour` if there is one, and the page that was asked for waits until its end. Or else to `home`. */
export function startSession(token: string, { home, detour }: { home: string; detour?: string }): void {
  landing = detour ?? takePageAskedFor(home)
  storeToken(token)
}

/** Where to go now that there is a session, which another tab may have started. */
export function takeLanding(): string {
  const path = landing ?? takePageAskedFor()
  landing = undefined
  return path
}

/** A logout also forgets unsent drafts. An expiry keeps them, for the person who is about to sign in again. */
export function endSession(reason: 'logout' | 'expiry'): void {
  leftOnPurpose = reason === 'logout'
  if (leftOnPurpose) tabStore.clear()
  deviceStore.clear()
  recheck()
}

/** Since this page was loaded. */
export const hasBeenSignedIn = () => beenSignedIn

export function onUserChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function useUserId(): string | undefined {
  return useSyncExternalStore(onUserChange, () => userId)
}

/** The page to come back to is kept in the tab and not in the address, and is only ever one of our own. */
export function rememberThisPage(path: string): void {
  if (!leftOnPurpose) tabStore.write(RETURN_TO, path)
  leftOnPurpose = false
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

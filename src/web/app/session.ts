import { useSyncExternalStore } from 'react'
import { deviceStore, tabStore } from '#ui/storage.ts'
import { createListeners } from './listeners.ts'

const TOKEN = 'accessToken'
const TAB_OWNER = 'owner'
const ONLY_THIS_VISIT = 'onlyThisVisit'
const RECHECK_MS = 1000

// Local storage outlives the browser and a cookie without a date does not, so the cookie tells that it was closed.
if (!keepsSignedIn() && !document.cookie.includes(ONLY_THIS_VISIT)) deviceStore.clear()

const listeners = createListeners()
const logouts = new BroadcastChannel('logout')
let userId: string | undefined
let beenSignedIn = false
let leftOnPurpose = false

export function keepsSignedIn(): boolean {
  return !deviceStore.readText(ONLY_THIS_VISIT)
}

export function setKeepSignedIn(keep: boolean): void {
  // biome-ignore lint/suspicious/noDocumentCookie: older phones have no Cookie Store
  document.cookie = `${ONLY_THIS_VISIT}=1; path=/; samesite=lax${keep ? '; max-age=0' : ''}`
  deviceStore.writeText(ONLY_THIS_VISIT, keep ? undefined : 'yes')
}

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
  if (userId) takeOverTab(userId)
  listeners.notify()
}

/** Drafts and the page to return to outlast an expiry, but only for the same person. */
function takeOverTab(owner: string): void {
  if ((tabStore.readText(TAB_OWNER) ?? owner) !== owner) tabStore.clear()
  tabStore.writeText(TAB_OWNER, owner)
  beenSignedIn = true
  leftOnPurpose = false
}

function leaveTab(): void {
  leftOnPurpose = Boolean(userId)
  tabStore.clear()
}

recheck()
// Another tab may sign in or out at any time.
setInterval(recheck, RECHECK_MS)
addEventListener('storage', recheck)
logouts.onmessage = leaveTab

export function storeToken(token: string): void {
  deviceStore.writeText(TOKEN, token)
  recheck()
}

/** A logout also forgets unsent drafts, in every tab. */
export function endSession(reason: 'logout' | 'expiry'): void {
  if (reason === 'logout') {
    leaveTab()
    logouts.postMessage(null)
  }
  deviceStore.clear()
  recheck()
}

/** True once after a logout: the page that it closed is not one to come back to. */
export function justLoggedOut(): boolean {
  const left = leftOnPurpose
  leftOnPurpose = false
  return left
}

/** Since this page was loaded. */
export const hasBeenSignedIn = () => beenSignedIn

export const onUserChange = listeners.subscribe

export const currentUserId = () => userId

export function useUserId(): string | undefined {
  return useSyncExternalStore(onUserChange, currentUserId)
}

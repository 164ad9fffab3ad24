import { useSyncExternalStore } from 'react'
import { useAsleep } from '#ui/asleep.ts'
import { IS_EMBED } from '#ui/embedded.ts'
import { deviceStore, tabStore } from '#ui/storage.ts'
import { createListeners } from './listeners.ts'

const TOKEN = 'accessToken'
const TAB_OWNER = 'owner'
const ONLY_THIS_VISIT = 'onlyThisVisit'
const UNSENT_LOGOUTS = 'unsentLogouts'
const RECHECK_MS = 1000

const listeners = createListeners()
// A browser that blocks a frame's storage may refuse this too.
const logouts = IS_EMBED || import.meta.env.SSR ? undefined : new BroadcastChannel('logout')
let userId: string | undefined
let beenSignedIn = false
let loginAfterLogout: string | undefined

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

function claimsOf(token?: string): { sub?: string; logoutKey?: string } {
  try {
    return JSON.parse(atob((token?.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/')))
  } catch {
    return {}
  }
}

/** The keys of the sessions that this device has left, and that the server is yet to end. */
export function unsentLogouts(): string[] {
  return deviceStore.read<string[]>(UNSENT_LOGOUTS) ?? []
}

export function setUnsentLogouts(keys: string[]): void {
  deviceStore.write(UNSENT_LOGOUTS, keys.length > 0 ? keys : undefined)
}

/** Keeps only the unsent logouts, and adds that of `leftToken` to them. */
function clearDevice(leftToken?: string): void {
  const keys = unsentLogouts()
  if (leftToken) keys.push(claimsOf(leftToken).logoutKey ?? leftToken)
  deviceStore.clear()
  setUnsentLogouts(keys)
}

function recheck(): void {
  const current = claimsOf(readToken()).sub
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
  loginAfterLogout = undefined
}

function leaveTab(loginPath: string): void {
  loginAfterLogout = userId && loginPath
  tabStore.clear()
}

if (!import.meta.env.SSR) {
  // Local storage outlives the browser and a cookie without a date does not, so the cookie tells that it was closed.
  if (!keepsSignedIn() && !document.cookie.includes(ONLY_THIS_VISIT)) clearDevice(readToken())
  recheck()
  // Another tab may sign in or out at any time.
  setInterval(recheck, RECHECK_MS)
  addEventListener('storage', recheck)
  logouts?.addEventListener('message', ({ data }) => leaveTab(data))
}

export function storeToken(token: string): void {
  deviceStore.writeText(TOKEN, token)
  recheck()
}

/** For a session that the server has ended. */
export function expireSession(): void {
  clearDevice()
  recheck()
}

/** A logout needs no signal. It also forgets unsent drafts, in every tab. */
export function leaveSession(loginPath = '/'): void {
  leaveTab(loginPath)
  logouts?.postMessage(loginPath)
  clearDevice(readToken())
  recheck()
}

/** Where a logout leads, given once after it: the page that it closed is not one to come back to. */
export function takeLoginAfterLogout(): string | undefined {
  const path = loginAfterLogout
  loginAfterLogout = undefined
  return path
}

/** Since this page was loaded. */
export const hasBeenSignedIn = () => beenSignedIn

export const onUserChange = listeners.subscribe

export const currentUserId = () => userId

/** Known even while the page is asleep, so it is for what a page does, and not for what it shows. */
export function useSessionUserId(): string | undefined {
  return useSyncExternalStore(onUserChange, currentUserId, currentUserId)
}

/** A page that is asleep shows a visitor's view to everyone. */
export function useUserId(): string | undefined {
  const signedInId = useSessionUserId()
  return useAsleep() ? undefined : signedInId
}

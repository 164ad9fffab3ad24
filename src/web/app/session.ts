import { useSyncExternalStore } from 'react'
import { deviceStore, tabStore } from '#ui/storage.ts'

const TOKEN = 'accessToken'
const RETURN_TO = 'returnTo'
const RECHECK_MS = 1000

const listeners = new Set<() => void>()
let userId = userIdOf(readToken())
let leftOnPurpose = false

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

/** A logout also forgets unsent drafts. An expiry keeps them, for the person who is about to sign in again. */
export function endSession(reason: 'logout' | 'expiry'): void {
  leftOnPurpose = reason === 'logout'
  if (leftOnPurpose) tabStore.clear()
  deviceStore.clear()
  recheck()
}

export function onUserChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function useUserId(): string | undefined {
  return useSyncExternalStore(onUserChange, () => userId)
}

/** The page to come back to is kept in the tab and not in the address, so a link cannot point it at another site. */
export function rememberThisPage(path: string): void {
  if (!leftOnPurpose) tabStore.write(RETURN_TO, path)
  leftOnPurpose = false
}

export const pageAfterSignIn = () => tabStore.read<string>(RETURN_TO) ?? '/HomePage'
export const forgetPageAfterSignIn = () => tabStore.write(RETURN_TO, undefined)

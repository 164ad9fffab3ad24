import { workerFile } from '#contract/site.ts'
import { LANGUAGE } from '#ui/language.tsx'
import { HAS_VISITED_BEFORE } from './kept.ts'
import { currentUserId, onUserChange } from './session.ts'

/** What the worker stores should not compete with the page for a weak signal. */
const AFTER_MS = 3000

/** For those who sign in or come back. Someone who follows one link should not pay for an offline copy of the app. */
export function prepareForOffline(): void {
  const register = () =>
    setTimeout(() => navigator.serviceWorker?.register(`/${workerFile(LANGUAGE)}`).catch(() => {}), AFTER_MS)
  if (currentUserId() || HAS_VISITED_BEFORE) register()
  else onUserChange(register)
}

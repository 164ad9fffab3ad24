import { useSyncExternalStore } from 'react'
import type { CallName } from '#contract/calls.ts'
import { CONSOLE_PAGE, ROOM_CALLS } from '#contract/urgent.ts'
import { createListeners } from './listeners.ts'

// The site is busy from a read that it had no time for, until that read would have been refused again.

const listeners = createListeners()
let isBusy = false
let calmTimer: ReturnType<typeof setTimeout> | undefined
let changesBeingShown = 0

function setBusy(value: boolean): void {
  isBusy = value
  listeners.notify()
}

export function noteRefusedRead(retryAfterSeconds = 5): void {
  clearTimeout(calmTimer)
  calmTimer = setTimeout(() => setBusy(false), 2 * retryAfterSeconds * 1000)
  setBusy(true)
}

/** Waits for `reads`, but no longer once one is refused, since it may then take minutes. */
export async function waitUnlessRefused<Answer>(reads: Promise<Answer>): Promise<Answer | undefined> {
  let unsubscribe = () => {}
  const refusal = new Promise<undefined>((resolve) => {
    unsubscribe = listeners.subscribe(() => isBusy && resolve(undefined))
  })
  return Promise.race([reads, refusal]).finally(unsubscribe)
}

/** The same, and not at all if one was refused just now. */
export async function waitUnlessBusy<Answer>(reads: Promise<Answer>): Promise<Answer | undefined> {
  return isBusy ? undefined : waitUnlessRefused(reads)
}

/** For the reads that show what a change did. Without them, a check-in that worked would look as if it had not. */
export async function readUrgently(read: () => Promise<void>): Promise<void> {
  changesBeingShown++
  await read().finally(() => changesBeingShown--)
}

export const areReadsUrgent = () => changesBeingShown > 0 || CONSOLE_PAGE.test(location.pathname)

/** Whether a busy site would take this call now. */
export const isSpared = (name: CallName) => ROOM_CALLS.includes(name) || areReadsUrgent()

export const isSiteBusy = () => isBusy

export const useIsSiteBusy = () => useSyncExternalStore(listeners.subscribe, isSiteBusy, () => false)

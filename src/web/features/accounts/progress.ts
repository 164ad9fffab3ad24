import { keepsSignedIn } from '#app/session.ts'
import { CODE_MINUTES, PROOF_MINUTES, type Purpose, RESEND_SECONDS } from '#contract/accounts.ts'
import { isEmail } from '#contract/contacts.ts'
import { showPhone } from '#rules/phones.ts'
import { deviceStore } from '#ui/storage.ts'

// How far a sign-in has come. It is on the device and not in the tab, because a cheap phone often discards the tab
// while its owner reads the code. Codes and passwords are never kept.

const KEYS = ['email', 'phone', 'usernameId', 'organizationName', 'codeSent', 'codeAwaited', 'proved'] as const
type Key = (typeof KEYS)[number]
type Milestone = 'codeSent' | 'codeAwaited' | 'proved'

export const readProgress = (key: Key) => deviceStore.readText(key) ?? ''
export const saveProgress = (key: Key, text: string) => deviceStore.writeText(key, text)
export const clearProgress = (key: Key) => deviceStore.writeText(key, undefined)

export const channelOf = (contact: string) => (isEmail(contact) ? 'email' : 'phone')
export const savedContact = () => readProgress('email') || readProgress('phone')
/** A contact as the calls take it. */
export const contactFields = (contact: string) => (isEmail(contact) ? { email: contact } : { phone: contact })
export const formatContact = (contact: string) => (isEmail(contact) ? contact : showPhone(contact))
/** For every call that signs in. Its screen must show `TermsLine`. */
export const sessionChoice = () => ({ keepSignedIn: keepsSignedIn(), acceptTerms: true })

/** In place of the other kind, so that only one is kept. */
export function saveContact(contact: string): void {
  clearProgress(isEmail(contact) ? 'phone' : 'email')
  saveProgress(channelOf(contact), contact)
}

export function clearAllProgress(): void {
  for (const key of KEYS) clearProgress(key)
}

/** Timed by the device's own clock at both ends, which needs no call after a reload. */
export function markMilestone(milestone: Milestone, purpose: Purpose, contact: string): void {
  deviceStore.write(milestone, { purpose, contact, at: Date.now() })
}

function readMilestone(milestone: Milestone, purpose: Purpose, lastsSeconds: number) {
  const mark = deviceStore.read<{ purpose: Purpose; contact: string; at: number }>(milestone)
  if (mark?.purpose !== purpose) return undefined
  const secondsLeft = lastsSeconds - Math.floor((Date.now() - mark.at) / 1000)
  return secondsLeft > 0 && secondsLeft <= lastsSeconds ? { contact: mark.contact, secondsLeft } : undefined
}

export function secondsToResend(purpose: Purpose, contact: string): number {
  const sent = readMilestone('codeSent', purpose, RESEND_SECONDS[purpose])
  return sent?.contact === contact ? sent.secondsLeft : 0
}

/** The contact whose code a sign-in inside a page is waiting for, while that code can still be good. */
export function awaitedContact(): string | undefined {
  return readMilestone('codeAwaited', 'login', CODE_MINUTES * 60)?.contact
}

/** The contact that the proof cookie is for. Scripts cannot read the cookie itself. */
export function provedContact(purpose: keyof typeof PROOF_MINUTES): string | undefined {
  return readMilestone('proved', purpose, PROOF_MINUTES[purpose] * 60)?.contact
}

/** Someone who steps back in a registration needs no second code. */
export function needsNoCode(purpose: Purpose, contact: string): boolean {
  return purpose === 'register' && provedContact(purpose) === contact
}

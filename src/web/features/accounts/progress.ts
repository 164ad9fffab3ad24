import { isEmail } from '#contract/contacts.ts'
import { deviceStore } from '#ui/storage.ts'

// How far a sign-in has come. It is on the device and not in the tab, because a cheap phone often discards the tab
// while its owner reads the code. Codes and passwords are never kept.

const KEYS = ['email', 'phone', 'usernameId', 'organizationName', 'codeSentAt', 'onlyThisVisit'] as const
type Key = (typeof KEYS)[number]

export const kept = (key: Key) => deviceStore.readText(key) ?? ''
export const keep = (key: Key, text?: string) => deviceStore.writeText(key, text)

export const channelOf = (contact: string) => (isEmail(contact) ? 'email' : 'phone')
export const keptContact = () => kept('email') || kept('phone')
/** A contact as the calls take it. */
export const named = (contact: string) => (isEmail(contact) ? { email: contact } : { phone: contact })
export const sessionChoice = () => ({ keepSignedIn: !kept('onlyThisVisit') })

export function keepContact(contact: string): void {
  keep(isEmail(contact) ? 'phone' : 'email')
  keep(channelOf(contact), contact)
}

export function forgetProgress(): void {
  for (const key of KEYS) keep(key)
}

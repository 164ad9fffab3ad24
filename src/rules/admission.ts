import { anyOf, type Words } from './messages.ts'
import { plainDigits } from './phones.ts'

export const MOST_QUESTIONS = 15
export const QUESTION_KINDS = ['text', 'choice', 'phone', 'image', 'agree'] as const

/** How long the pictures that entrants gave outlast their tournament. */
export const ANSWER_IMAGE_DAYS = 30
/** How long an upload waits for the entry that gives it as an answer. */
export const UNUSED_IMAGE_HOURS = 24

/** A subdomain counts, since colleges give their students addresses such as `@cse.iitb.ac.in`. */
export function isEmailAt(email: string, domains: readonly string[]): boolean {
  const host = email.slice(email.lastIndexOf('@') + 1).toLowerCase()
  return domains.some((domain) => host === domain || host.endsWith(`.${domain}`))
}

/** "@iitb.ac.in or @iitd.ac.in". */
export function anyOfDomains(domains: readonly string[]): Words {
  return anyOf(domains.map((domain) => `@${domain}`))
}

/** A code is read off a poster or copied from a chat, so letter case, spaces and invisible characters do not count. */
export function plainCode(code: string): string {
  return plainDigits(code)
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()
}

export const isSameCode = (given: string, code: string) => plainCode(given) === plainCode(code)

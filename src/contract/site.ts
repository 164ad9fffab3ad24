import { ENGLISH } from '#rules/reader.ts'
import type { CallParts } from './base.ts'
import type { SitePage } from './documents.ts'

/** What the server tells the page about this site, in the page itself, so that it costs no call. */
export interface SiteFacts {
  /** Local mode, with its inbox and sandbox gateway. */
  local: boolean
  sms: boolean
  /** Each with its name for itself. */
  languages: { code: string; name: string }[]
  google?: { clientId: string; script: string }
  /** Razorpay's, where it is the gateway. */
  checkoutScript?: string
  /** The addresses of the operator's own pictures. A game's key is its id in lower case. */
  heroes: string[]
  gameLogos: Record<string, string>
  /** The pages that the operator has supplied. */
  pages: SitePage[]
  /** The operator's own channels. */
  socialLinks: Partial<Record<'YouTube' | 'Instagram' | 'LinkedIn' | 'Discord', string>>
}

/** Each language's service worker keeps that language's code. */
export const workerFile = (language: string) => (language === ENGLISH ? 'sw.js' : `sw-${language}.js`)

/** The answer to a call that a public page would make first. It comes inside the page, which saves the round trip. */
export interface FirstAnswer {
  name: string
  input: CallParts
  data: unknown
  /** It is the first page of a list. */
  paged?: true
}

/** The call that a first answer is to. */
export type FirstCall = Omit<FirstAnswer, 'data'>

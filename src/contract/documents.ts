import { msg, type Words } from '#rules/messages.ts'

/** What a person accepts. Every site has these. */
export const AGREEMENTS = ['terms', 'privacy'] as const
/** What a site has only if its operator supplies them. */
export const SITE_PAGES = ['about', 'contact', 'pricing', 'refunds'] as const

export type SitePage = (typeof SITE_PAGES)[number]
export type DocumentName = SitePage | (typeof AGREEMENTS)[number]

export const DOCUMENT_TITLES: Record<DocumentName, Words> = {
  about: msg('About'),
  contact: msg('Contact and complaints'),
  pricing: msg('Pricing'),
  refunds: msg('Refunds'),
  privacy: msg('Privacy Policy'),
  terms: msg('Terms & Conditions'),
}

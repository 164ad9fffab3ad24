import { z } from 'zod'
import { ADULT_AGE } from '#rules/ages.ts'
import { accountCalls, currentPassword } from './accounts.ts'
import { answer } from './admission.ts'
import { ownBan } from './bans.ts'
import type { Calls } from './call.ts'
import { email } from './contacts.ts'
import { dispute } from './disputes.ts'
import { AGREEMENTS, SITE_PAGES } from './documents.ts'
import { ownEntry } from './entries.ts'
import { fault } from './faults.ts'
import { done, id, instant, line } from './fields.ts'
import { gameProfile } from './game-profiles.ts'
import { ownComplaint } from './moderation.ts'
import { alertSettings, notification } from './notifications.ts'
import { organizationCalls } from './organizations.ts'
import { pastPayment } from './payments.ts'
import { payout } from './prizes.ts'
import { ownProfile } from './profiles.ts'
import { words } from './words.ts'

export const guardianInput = z.object({ email })
const guardianLink = z.object({ code: line('code', 1000) })

export const privacyCalls = {
  'GET /documents/:name': {
    summary: "The site's terms, its privacy policy, or a page that its operator has supplied",
    params: z.object({ name: z.enum([...AGREEMENTS, ...SITE_PAGES]) }),
    data: z.object({ html: z.string() }),
  },
  'POST /user/consent': {
    summary: 'Record that the caller accepts the terms and the privacy policy, as they read now',
    body: z.object({
      accepted: z.literal(true, fault('Accept the Privacy Policy and Terms & Conditions to continue')),
      guardianAgrees: z.boolean().default(false).describe(`Needed where the profile's age is under ${ADULT_AGE}`),
    }),
    data: done,
  },
  'POST /user/guardian': {
    summary: "Mail a parent or guardian the link by which they allow the caller's paid entries",
    body: guardianInput,
    data: done,
  },
  'GET /guardian-confirmation': {
    summary: "Whom a guardian's link is about",
    query: guardianLink,
    data: z.object({ name: words, confirmed: z.boolean() }),
  },
  'POST /guardian-confirmation': { summary: 'Allow paid entries, as the guardian', body: guardianLink, data: done },
  'DELETE /guardian-confirmation': { summary: 'Take that back', body: guardianLink, data: done },
  'GET /user/data': {
    summary: 'A copy of what the site keeps about the caller',
    data: z.object({
      exportedAt: instant,
      profile: ownProfile.extend({ createdAt: instant, usesGoogle: z.boolean() }),
      consents: z.array(z.object({ version: z.string(), guardianAgrees: z.boolean(), givenAt: instant })),
      gameProfiles: z.array(gameProfile),
      entries: z.array(ownEntry),
      unsubscribedFromOrganizers: z.boolean(),
      language: z.string().nullable().describe('That of mail and alerts'),
      entryForms: z.array(z.object({ entryId: id('entry'), tournamentName: z.string(), answers: z.array(answer) })),
      bans: z.array(ownBan),
      payments: z.array(pastPayment),
      payouts: z.array(payout),
      notifications: z.array(notification),
      alerts: alertSettings.shape.kinds,
      disputes: z.array(dispute),
      certificateNames: z.array(z.object({ tournamentId: z.string(), realName: z.string(), namedAt: instant })),
      tiers: z
        .array(z.object({ organizationName: z.string(), game: z.string(), tier: z.string(), placedAt: instant }))
        .describe('As a solo player'),
      duelMessages: z.array(z.object({ duelId: z.string(), text: z.string(), sentAt: instant })),
      posts: z.array(z.object({ game: z.string(), note: z.string(), postedAt: instant })),
      complaints: z.array(ownComplaint),
      organizations: organizationCalls['GET /organizations'].data,
      ownedOrganizations: z.array(organizationCalls['GET /organizations/:id/account'].data),
      devices: accountCalls['GET /sessions'].data,
      images: z.array(z.string()),
    }),
  },
  'DELETE /user': {
    summary: "Delete the caller's account. Past results and payment records stay, without the name",
    body: z.object({ currentPassword }),
    data: done,
  },
} satisfies Calls

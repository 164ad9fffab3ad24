import { z } from 'zod'
import { CIN, GSTIN, IFSC, passesGstinCheck } from '#rules/business.ts'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { readPhoneOrLandline } from '#rules/phones.ts'
import { currentPassword, organizationName } from './accounts.ts'
import type { Calls } from './call.ts'
import { emailAddress, phoneNumber } from './contacts.ts'
import { fault } from './faults.ts'
import { clearable, countWords, done, id, identifier, line, link, oneOf, paragraphs, pinCode } from './fields.ts'
import { takesImage } from './images.ts'

export const ORGANIZATION_TYPES = ['Educational Institution / University / School', 'Gaming Organization'] as const
export const ORGANIZATION_SIZES = ['small (1 - 10)', 'medium (10 - 50)', 'large (50+)'] as const
export const STAFF_ROLES = ['owner', 'admin', 'referee'] as const
export type StaffRole = (typeof STAFF_ROLES)[number]
export const BIO_WORDS = 200
export const MOST_CONTACT_MEMBERS = 10

export const organizationInput = z.object({ name: organizationName })

const email = emailAddress(msg('Invalid email format'))
const phone = phoneNumber({ read: readPhoneOrLandline })

const bankDetails = z.object({
  accountHolderName: line(msg('Account holder name'), 100),
  accountNumber: identifier(msg('Account number'), /^\d{9,18}$/, msg('Account number must be 9 to 18 digits')),
  ifscCode: identifier(msg('IFSC code'), IFSC, msg('IFSC code must be 4 letters, a zero, then 6 letters or digits')),
  branchName: line(msg('Branch name'), 100),
  branchAddress: line(msg('Branch address'), 300),
})
export type BankDetails = z.output<typeof bankDetails>

export const shownBankDetails = z.record(bankDetails.keyof(), z.string())

const contactMember = z.object({ name: line(msg('Name'), 100), role: line(msg('Role'), 60), email, contact: phone })

export const accountInfoInput = z.object({
  name: organizationName.optional(),
  organizationType: oneOf(msg('Organization type'), ORGANIZATION_TYPES).optional(),
  organizationSize: oneOf(msg('Organization size'), ORGANIZATION_SIZES).optional(),
  websiteUrl: clearable(link(msg('Website'))),
  youtubeUrl: clearable(link('YouTube')),
  discordUrl: clearable(link('Discord')),
  twitchUrl: clearable(link('Twitch')),
  instagramUrl: clearable(link('Instagram')),
  bio: clearable(
    paragraphs(msg('Bio'), 4000).refine(
      (bio) => countWords(bio) <= BIO_WORDS,
      fault('Bio can have at most {most} words', { most: BIO_WORDS }),
    ),
  ),
  bankDetails: bankDetails.nullish(),
  currentPassword: currentPassword.describe('To replace or remove bank details, as for updatePassword'),

  businessGSTNumber: clearable(
    identifier(msg('GST number'), GSTIN, msg('GST number must be 15 characters, like 29ABCDE1234F1ZW')).refine(
      passesGstinCheck,
      fault('That GST number has a typing mistake: its last character does not fit the rest'),
    ),
  ),
  cin: clearable(identifier('CIN', CIN, msg('CIN must be 21 characters, like U12345KA2020PTC123456'))),
  businessPincode: clearable(pinCode),
  businessState: clearable(line(msg('State##of India'), 60)),
  businessAddressCity: clearable(line(msg('City'), 60)),
  businessAddress: clearable(line(msg('Address'), 300)),
  businessContactMail: clearable(email),
  businessContactNumber: clearable(phone),
  contactMembers: z
    .array(contactMember)
    .max(MOST_CONTACT_MEMBERS, fault('There can be at most {most} contact members', { most: MOST_CONTACT_MEMBERS }))
    .optional(),
})

export const paidEntry = z
  .object({
    games: z.array(z.enum(TOURNAMENT_GAMES)).nullable().describe('Null for every game'),
    lastDay: z.string().nullable().describe('As 2027-03-31, in Indian time. Null for no end. It may have passed'),
  })
  .nullable()
  .describe("What the operator's approval lets it charge for. Null while paid entry is off")

const text = z.string().nullable()
const organization = z
  .object({
    _id: id('organization'),
    name: z.string(),
    slug: z.string(),
    logoUrl: text,
    role: z.enum(STAFF_ROLES),
    paidEntry,
  })
  .meta({ id: 'Organization' })

const accountInfo = organization
  .omit({ role: true, paidEntry: true })
  .extend({
    bannerUrl: text,
    organizationType: z.enum(ORGANIZATION_TYPES),
    organizationSize: z.enum(ORGANIZATION_SIZES),
    websiteUrl: text,
    youtubeUrl: text,
    discordUrl: text,
    twitchUrl: text,
    instagramUrl: text,
    bio: text,
    bankDetails: shownBankDetails.nullable().describe('The account number is masked'),
    businessGSTNumber: text,
    cin: text,
    businessContactMail: text,
    businessContactNumber: text,
    businessPincode: text,
    businessState: text,
    businessAddressCity: text,
    businessAddress: text,
    contactMembers: z.array(z.record(contactMember.keyof(), z.string())),
  })
  .meta({ id: 'AccountInfo' })

export const inOrganization = z.object({ id: id('organization') })
const params = inOrganization
const ofImage = params.extend({ use: z.enum(['logo', 'banner']) })

export const organizationCalls = {
  'POST /organizations': {
    summary: 'Create an organization that the caller owns',
    body: organizationInput,
    data: organization,
  },
  'GET /organizations': { summary: 'The organizations in which the caller has a role', data: z.array(organization) },
  'GET /organizations/:id/account': { summary: "An organization's account info", params, data: accountInfo },
  'PUT /organizations/:id/account': {
    summary: 'Change account info. A field that is left out is kept, and one that is empty or null is cleared',
    params,
    body: accountInfoInput,
    data: accountInfo,
  },
  'PUT /organizations/:id/images/:use': {
    ...takesImage("an organization's logo (cut to 1:1) or banner (4:1)"),
    params: ofImage,
  },
  'DELETE /organizations/:id/images/:use': { summary: 'Remove the logo or the banner', params: ofImage, data: done },
} satisfies Calls

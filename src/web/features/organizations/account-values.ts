import type { Wire } from '#contract/calls.ts'
import { asValues, type Values } from '#ui/form/form.tsx'

export type AccountInfo = Wire<'GET /organizations/:id/account'>

export const GAMING = 'Gaming Organization'

export const LINKS = {
  websiteUrl: 'Website',
  youtubeUrl: 'YouTube',
  discordUrl: 'Discord',
  twitchUrl: 'Twitch',
  instagramUrl: 'Instagram',
}
const PERSONAL = ['name', 'organizationType', 'organizationSize', 'bio', ...Object.keys(LINKS)]
const BANK = ['accountHolderName', 'accountNumber', 'ifscCode', 'branchName', 'branchAddress']
const BUSINESS = [
  'businessGSTNumber',
  'cin',
  'businessPincode',
  'businessState',
  'businessAddressCity',
  'businessAddress',
  'businessContactMail',
  'businessContactNumber',
]
const MEMBER = ['name', 'role', 'email', 'contact']

/** `members` lists a key for each contact member, whose controls are named after it. So removing one moves nothing. */
export const memberKeys = (members = '') => members.split(' ').filter(Boolean)
export const memberField = (key: string | number, part: string) => `member${key}_${part}`

export function toValues(info: AccountInfo): Values {
  const members = info.contactMembers.flatMap((member, key) =>
    Object.entries(member).map(([part, text]) => [memberField(key, part), text]),
  )
  return {
    ...asValues(info, [...PERSONAL, ...BUSINESS]),
    ...Object.fromEntries(members),
    members: [...info.contactMembers.keys()].join(' '),
    bank: info.bankDetails ? 'keep' : 'type',
  }
}

export function toInput(values: Values, info: AccountInfo) {
  const bank = asValues(values, BANK)
  const typedBank = values.bank === 'type' && Object.values(bank).some((text) => text.trim())
  // Saved bank details give way only to a whole new set, or to a removal.
  const replacing = values.bank === 'type' && info.bankDetails
  const contactMembers = memberKeys(values.members).map((key) =>
    Object.fromEntries(MEMBER.map((part) => [part, values[memberField(key, part)] ?? ''])),
  )
  return {
    ...asValues(values, PERSONAL),
    ...((typedBank || replacing) && { bankDetails: bank }),
    ...(values.bank === 'remove' && { bankDetails: null }),
    ...(values.organizationType === GAMING && { ...asValues(values, BUSINESS), contactMembers }),
    currentPassword: values.currentPassword,
  }
}

export function fieldOf([first, second = '', third = '']: string[], values: Values): string | undefined {
  if (first === 'contactMembers') return memberField(memberKeys(values.members)[Number(second)] ?? '', third)
  return first === 'bankDetails' ? second : first
}

export const tabOf = (field: string) =>
  BUSINESS.includes(field) || field.startsWith('member') ? 'organizational' : 'personal'

import type { Wire } from '#contract/calls.ts'
import { changedFields } from '#ui/form/edits.ts'
import type { Values } from '#ui/form/form.tsx'
import { asValues } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'

export type AccountInfo = Wire<'GET /organizations/:id/account'>

export const GAMING = 'Gaming Organization'

export const LINKS = {
  websiteUrl: t('Website'),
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

export function partOf(control: string): string {
  if (control.startsWith('member')) return 'members'
  return BANK.includes(control) ? 'bank' : control
}

/** The form has two tabs, so a draft that removed something could be sent without that being seen. */
export function withoutRemovals(values: Values, info: AccountInfo): Values {
  const saved = toValues(info)
  const isKept = ([control, text]: [string, string]) => text.trim() && !(info.bankDetails && partOf(control) === 'bank')
  const members = new Set([...memberKeys(saved.members), ...memberKeys(values.members)])
  return { ...saved, ...Object.fromEntries(Object.entries(values).filter(isKept)), members: [...members].join(' ') }
}

function businessIn(values: Values) {
  const contactMembers = memberKeys(values.members).map((key) =>
    Object.fromEntries(MEMBER.map((part) => [part, values[memberField(key, part)] ?? ''])),
  )
  return { ...asValues(values, BUSINESS), contactMembers }
}

export function toChanges(values: Values, info: AccountInfo) {
  const saved = toValues(info)
  const bank = asValues(values, BANK)
  const typedBank = values.bank === 'type' && Object.values(bank).some((text) => text.trim())
  // Saved bank details give way only to a whole new set, or to a removal.
  const replacing = values.bank === 'type' && info.bankDetails
  return {
    ...changedFields(saved, asValues(values, PERSONAL)),
    ...((typedBank || replacing) && { bankDetails: bank }),
    ...(values.bank === 'remove' && { bankDetails: null }),
    ...(values.organizationType === GAMING && changedFields(businessIn(saved), businessIn(values))),
    currentPassword: values.currentPassword,
  }
}

export function fieldOf([first, second = '', third = '']: string[], values: Values): string | undefined {
  if (first === 'contactMembers') return memberField(memberKeys(values.members)[Number(second)] ?? '', third)
  return first === 'bankDetails' ? second : first
}

export const tabOf = (field: string) =>
  BUSINESS.includes(field) || field.startsWith('member') ? 'organizational' : 'personal'

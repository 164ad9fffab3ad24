import type { Me } from '#app/me.ts'
import { EDUCATION_LEVELS, GENDERS, PLATFORMS, SERVERS } from '#contract/profile-details.ts'
import { SKILL_LEVELS } from '#rules/skill-levels.ts'
import { changedFields } from '#ui/form/edits.ts'
import type { Values } from '#ui/form/form.tsx'
import { asValues } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { LINK_NAMES } from './link-names.ts'

export interface Detail {
  label: string
  kind?: 'number' | 'phone' | 'link'
  options?: readonly string[]
  autoComplete?: string
  hint?: string
}

const PUBLIC = t('Shown on your public page.')

const basic: Record<string, Detail> = {
  fullName: { label: t('Full name'), autoComplete: 'name' },
  gender: { label: t('Gender'), options: GENDERS },
  age: { label: t('Age'), kind: 'number' },
  phone: { label: t('Phone number'), kind: 'phone' },
}

const address: Record<string, Detail> = {
  country: { label: t('Country'), autoComplete: 'country-name' },
  state: { label: t('State##of a country'), autoComplete: 'address-level1' },
  pincode: { label: t('PIN code'), kind: 'number', autoComplete: 'postal-code' },
  city: { label: t('City'), autoComplete: 'address-level2' },
}

const tagline: Detail = { label: t('Tagline'), hint: PUBLIC }

const education: Record<string, Detail> = {
  highestEducation: { label: t('Highest education'), options: EDUCATION_LEVELS },
  institutionName: { label: t('Institute name') },
  course: { label: t('Course') },
  startingYear: { label: t('Starting year'), kind: 'number' },
  endingYear: { label: t('Ending year'), kind: 'number' },
  eduState: { label: t('State##of a country') },
  eduPinCode: { label: t('PIN code'), kind: 'number' },
}

const base: Record<string, Detail> = {
  skillLevel: { label: t('Skill level'), options: SKILL_LEVELS },
  gamingPlatform: { label: t('Platform'), options: PLATFORMS },
  gamingServer: { label: t('Server'), options: SERVERS },
}

const links: Record<string, Detail> = Object.fromEntries(
  Object.entries(LINK_NAMES).map(([name, label]) => [name, { label, kind: 'link', hint: PUBLIC }]),
)

/** Details that are given together or not at all. Any other stands alone. */
const GIVEN_TOGETHER = [basic, address, education, base].map((details) => Object.keys(details))

/** Fields that share a form. */
export interface Part {
  /** Names its draft. */
  id: string
  title: string
  fields: Record<string, Detail>
}

export type SectionName = 'personal' | 'education' | 'gaming'

/** The parts of a profile, described once for the wizard's forms and the read-only cards. */
export const SECTIONS: Record<SectionName, Part> = {
  personal: { id: 'personal', title: t('Personal Information'), fields: { ...basic, ...address, tagline } },
  education: { id: 'education', title: t('Educational Information'), fields: education },
  gaming: { id: 'gaming', title: t('Gaming Information'), fields: { ...base, ...links } },
}

/** The same fields, as the Account Center divides them. */
export const PARTS = {
  basic: { id: 'basic', title: t('Basic Info'), fields: basic },
  address: { id: 'address', title: t('Address Line'), fields: { ...address, tagline } },
  diary: { id: 'diary', title: t('School / College Diary'), fields: education },
  base: { id: 'base', title: t('Game Base'), fields: base },
  social: { id: 'social', title: t('Social Account'), fields: links },
} satisfies Record<string, Part>

/** What is saved for each field of a part, as text. */
export function savedText(me: Me, { fields }: Part): Record<string, string> {
  return asValues({ ...me, ...me.socialLinks }, Object.keys(fields))
}

/** What was changed, with the blanks that belong beside it. A form that is sent untouched is asked for every group. */
export function toChanges(saved: Values, values: Values) {
  const changed = Object.keys(changedFields(saved, values))
  const isUntouched = changed.length === 0
  const needed = GIVEN_TOGETHER.filter((names) => isUntouched || names.some((name) => changed.includes(name))).flat()
  const sent = Object.entries(changedFields(saved, values, needed))
  const sentLinks = sent.filter(([name]) => name in links)
  return {
    ...Object.fromEntries(sent.filter(([name]) => !(name in links))),
    ...(sentLinks.length > 0 && { socialLinks: Object.fromEntries(sentLinks) }),
  }
}

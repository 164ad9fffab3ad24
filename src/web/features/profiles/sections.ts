import type { Me } from '#app/me.ts'
import {
  EDUCATION_LEVELS,
  educationDetails,
  GENDERS,
  gamingDetails,
  PLATFORMS,
  personalDetails,
  SERVERS,
  SKILL_LEVELS,
} from '#contract/profile-details.ts'
import { asValues } from '#ui/form/form.tsx'

export interface Detail {
  label: string
  kind?: 'number' | 'phone' | 'link'
  options?: readonly string[]
  autoComplete?: string
}

const personal: Record<string, Detail> = {
  fullName: { label: 'Full name', autoComplete: 'name' },
  gender: { label: 'Gender', options: GENDERS },
  age: { label: 'Age', kind: 'number' },
  phone: { label: 'Phone number', kind: 'phone' },
  country: { label: 'Country', autoComplete: 'country-name' },
  state: { label: 'State', autoComplete: 'address-level1' },
  pincode: { label: 'PIN code', kind: 'number', autoComplete: 'postal-code' },
  city: { label: 'City', autoComplete: 'address-level2' },
  tagline: { label: 'Tagline' },
}

const education: Record<string, Detail> = {
  highestEducation: { label: 'Highest education', options: EDUCATION_LEVELS },
  institutionName: { label: 'Institute name' },
  course: { label: 'Course' },
  startingYear: { label: 'Starting year', kind: 'number' },
  endingYear: { label: 'Ending year', kind: 'number' },
  eduState: { label: 'State' },
  eduPinCode: { label: 'PIN code', kind: 'number' },
}

const gaming: Record<string, Detail> = {
  skillLevel: { label: 'Skill level', options: SKILL_LEVELS },
  gamingPlatform: { label: 'Platform', options: PLATFORMS },
  gamingServer: { label: 'Server', options: SERVERS },
  youtube: { label: 'Youtube', kind: 'link' },
  discord: { label: 'Discord', kind: 'link' },
  twitch: { label: 'Twitch', kind: 'link' },
  other: { label: 'Other', kind: 'link' },
}

/** The parts of a profile, described once for the wizard's forms and the read-only cards. */
export const SECTIONS = {
  personal: {
    title: 'Personal Information',
    card: '/PersonalInfoCard',
    fields: personal,
    schema: personalDetails,
    call: 'POST /user/addPersonalDetails',
  },
  education: {
    title: 'Educational Information',
    card: '/EducationInfoCard',
    fields: education,
    schema: educationDetails,
    call: 'POST /user/:userId/education',
  },
  gaming: {
    title: 'Gaming Information',
    card: '/GamingInfoCard',
    fields: gaming,
    schema: gamingDetails,
    call: 'POST /user/:userId/gaming',
  },
} as const

export type SectionName = keyof typeof SECTIONS

/** What is saved for each field of a section, as text. */
export function savedText(me: Me, section: SectionName): Record<string, string> {
  return asValues({ ...me, ...me.socialLinks }, Object.keys(SECTIONS[section].fields))
}

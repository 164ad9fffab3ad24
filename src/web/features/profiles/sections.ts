import type { z } from 'zod'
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
import { LINK_NAMES } from './link-names.ts'

export interface Detail {
  label: string
  kind?: 'number' | 'phone' | 'link'
  options?: readonly string[]
  autoComplete?: string
  hint?: string
}

const PUBLIC = 'Shown on your public page.'

const personal: Record<string, Detail> = {
  fullName: { label: 'Full name', autoComplete: 'name' },
  gender: { label: 'Gender', options: GENDERS },
  age: { label: 'Age', kind: 'number' },
  phone: { label: 'Phone number', kind: 'phone' },
  country: { label: 'Country', autoComplete: 'country-name' },
  state: { label: 'State', autoComplete: 'address-level1' },
  pincode: { label: 'PIN code', kind: 'number', autoComplete: 'postal-code' },
  city: { label: 'City', autoComplete: 'address-level2' },
  tagline: { label: 'Tagline', hint: PUBLIC },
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
  ...Object.fromEntries(
    Object.entries(LINK_NAMES).map(([name, label]) => [name, { label, kind: 'link', hint: PUBLIC }]),
  ),
}

/** Fields that are checked and saved together. */
export interface Part {
  title: string
  fields: Record<string, Detail>
  schema: z.ZodType
  call:
    | 'POST /user/addPersonalDetails'
    | `POST /user/:userId/${'education' | 'gaming'}`
    | 'POST /user/updateUserDetails'
}

/** The parts of a profile, described once for the wizard's forms and the read-only cards. */
export const SECTIONS = {
  personal: {
    title: 'Personal Information',
    fields: personal,
    schema: personalDetails,
    call: 'POST /user/addPersonalDetails',
  },
  education: {
    title: 'Educational Information',
    fields: education,
    schema: educationDetails,
    call: 'POST /user/:userId/education',
  },
  gaming: { title: 'Gaming Information', fields: gaming, schema: gamingDetails, call: 'POST /user/:userId/gaming' },
} satisfies Record<string, Part>

export type SectionName = keyof typeof SECTIONS

function partOf(title: string, { fields }: Part, schema: z.ZodObject, names = Object.keys(schema.shape)): Part {
  const some = Object.entries(fields).filter(([name]) => names.includes(name))
  return { title, fields: Object.fromEntries(some), schema, call: 'POST /user/updateUserDetails' }
}

const basics = { fullName: true, gender: true, age: true, phone: true } as const

/** The same fields, as the Account Center divides them. */
export const PARTS = {
  basic: partOf('Basic Info', SECTIONS.personal, personalDetails.pick(basics)),
  address: partOf('Address Line', SECTIONS.personal, personalDetails.omit(basics)),
  diary: partOf('School / College Diary', SECTIONS.education, educationDetails),
  base: partOf('Game Base', SECTIONS.gaming, gamingDetails.omit({ socialLinks: true })),
  social: partOf('Social Account', SECTIONS.gaming, gamingDetails.pick({ socialLinks: true }), Object.keys(LINK_NAMES)),
}

/** What is saved for each field of a part, as text. */
export function savedText(me: Me, { fields }: Part): Record<string, string> {
  return asValues({ ...me, ...me.socialLinks }, Object.keys(fields))
}

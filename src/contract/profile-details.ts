import { z } from 'zod'
import { msg, type Words } from '#rules/messages.ts'
import { nationalPart, readPhoneOrLandline } from '#rules/phones.ts'
import { SKILL_LEVELS } from '#rules/skill-levels.ts'
import { phoneNumber } from './contacts.ts'
import { asFault } from './faults.ts'
import { clearable, fromDigits, line, link, oneOf, pinCode, wholeBetween } from './fields.ts'
import { refusalMessage } from './refusals.ts'

export const GENDERS = ['Male', 'Female', 'Prefer not to say'] as const
export const EDUCATION_LEVELS = [
  'High School',
  'Associate Degree',
  "Bachelor's Degree",
  "Master's Degree",
  'Doctorate',
] as const
export const PLATFORMS = ['Mobile', 'PC', 'Console', 'All'] as const
export const SERVERS = ['Asia', 'Europe', 'North America', 'South America'] as const

const needed = (label: Words, most: number) => line(label, most, msg('{label} is required.', { label }))
const chosen = <const T extends readonly [string, ...string[]]>(label: Words, choices: T) =>
  oneOf(label, choices, msg('{label} is required.', { label }))

const badPhone = msg('Phone number must be 10 digits.')
const badYear = msg('Invalid year.')
const year = fromDigits(wholeBetween(1950, 9999, badYear))

export const personalDetails = z.object({
  fullName: needed(msg('Full name'), 80),
  gender: chosen(msg('Gender'), GENDERS),
  age: fromDigits(wholeBetween(13, 100, msg('Please enter a valid age (13-100).'))),
  phone: phoneNumber({ invalid: badPhone, required: badPhone, read: readPhoneOrLandline })
    .transform(nationalPart)
    .describe('Not a way in. POST /contacts makes one'),
  country: needed(msg('Country'), 60),
  state: needed(msg('State##of a country'), 60),
  pincode: pinCode,
  city: line(msg('City'), 60, msg('Address is required.')),
  tagline: clearable(line(msg('Tagline'), 100)),
})

export const educationFields = z.object({
  highestEducation: oneOf(msg('Education level'), EDUCATION_LEVELS, msg('Please select your education level.')),
  institutionName: needed(msg('Institute name'), 120),
  course: needed(msg('Course'), 80),
  startingYear: year.refine((started) => started <= new Date().getFullYear(), asFault(badYear)),
  endingYear: year,
  eduState: needed(msg('State##of a country'), 60),
  eduPinCode: pinCode,
})

const yearsInOrder = z.refine<{ startingYear?: number; endingYear?: number }>(
  ({ startingYear = 0, endingYear = Infinity }) => endingYear >= startingYear,
  {
    path: ['endingYear'],
    error: asFault(refusalMessage('years_reversed')),
    when: ({ issues }) => issues.every(({ path }) => path?.length && !String(path[0]).endsWith('Year')),
  },
)

export const educationDetails = educationFields.check(yearsInOrder)

const MOST_YEARS_OF_STUDY_LEFT = 15

/** Only for a year that is new, since one that is already stored may be sent back with the other details. */
export const newEndingYear = year.refine(
  (ending) => ending <= new Date().getFullYear() + MOST_YEARS_OF_STUDY_LEFT,
  asFault(badYear),
)

export const gamingDetails = z.object({
  skillLevel: chosen(msg('Skill level'), SKILL_LEVELS),
  gamingPlatform: chosen(msg('Platform'), PLATFORMS),
  gamingServer: chosen(msg('Server'), SERVERS),
  socialLinks: z
    .object({
      youtube: clearable(link('YouTube')),
      discord: clearable(link('Discord')),
      twitch: clearable(link('Twitch')),
      other: clearable(link(msg('Other'))),
    })
    .optional(),
})

/** What a form sends: the details that were changed. */
export const detailChanges = z
  .object({ ...personalDetails.shape, ...educationFields.shape, ...gamingDetails.shape, endingYear: newEndingYear })
  .partial()
  .check(yearsInOrder)

const text = z.string().nullable()
const number = z.int().nullable()

/** All three, as their owner reads them back. What was never given is null. */
export const savedDetails = {
  gender: text,
  age: number,
  phone: text,
  country: text,
  state: text,
  pincode: text,
  city: text,
  tagline: text,
  highestEducation: text,
  institutionName: text,
  course: text,
  startingYear: number,
  endingYear: number,
  eduState: text,
  eduPinCode: text,
  skillLevel: text,
  gamingPlatform: text,
  gamingServer: text,
  socialLinks: z.partialRecord(z.enum(['youtube', 'discord', 'twitch', 'other']), z.string().nullable()),
}

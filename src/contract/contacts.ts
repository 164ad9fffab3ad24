import { z } from 'zod'
import { msg, type Words } from '#rules/messages.ts'
import { readPhone } from '#rules/phones.ts'
import { asFault, fault } from './faults.ts'
import { line } from './fields.ts'

export const emailAddress = (invalid: Words = msg('Please enter a valid email address'), required?: Words) =>
  z.preprocess(
    // A copy from a chat brings invisible characters along.
    (text: string) => (typeof text === 'string' ? text.replace(/\p{Cf}/gu, '') : text),
    line(msg('Email'), 254, required)
      .toLowerCase()
      .pipe(z.email(asFault(invalid))),
  )

interface PhoneOptions {
  invalid?: Words
  required?: Words
  read?: typeof readPhone
}

/** Gives `+919876543210`, from any way of typing it. */
export function phoneNumber({
  invalid = msg('Invalid phone number format'),
  required = msg('Phone number is required'),
  read = readPhone,
}: PhoneOptions = {}) {
  return z
    .string({ error: (issue) => (issue.input === undefined ? asFault(required) : fault('Phone number must be text')) })
    .trim()
    .min(1, { error: asFault(required), abort: true })
    .transform((text, { issues }) => {
      const message = /^\+(?!91)\d/.test(text) ? fault('Only Indian numbers (+91) work here') : asFault(invalid)
      const phone = read(text)
      if (!phone) issues.push({ code: 'custom', message, input: text })
      return phone ?? z.NEVER
    })
}

export const email = emailAddress()
export const phone = phoneNumber()

/** For a form with one field for both. */
export function emailOrPhone(invalidEmail?: Words) {
  return z.string().transform((text, { issues }) => {
    const parsed = (/^[+(\s]*\p{Nd}[^@\p{L}]*$/u.test(text) ? phone : emailAddress(invalidEmail)).safeParse(text)
    for (const { message } of parsed.error?.issues ?? []) issues.push({ code: 'custom', message, input: text })
    return parsed.data ?? z.NEVER
  })
}

const reachedAt = z.object({
  email: email.optional(),
  phone: phone.optional().describe('An Indian mobile number, in place of email'),
})

/** A body that names one `email` or one `phone`. The server gets it as `contact`. */
export function withContact<Shape extends z.ZodRawShape>(shape: Shape) {
  type Reached = z.output<typeof reachedAt>
  return reachedAt
    .extend(shape)
    .refine((body: Reached) => body.email || body.phone, { path: ['email'], error: fault('Email is required') })
    .refine((body: Reached) => !(body.email && body.phone), { path: ['phone'], error: 'Give email or phone, not both' })
    .transform((body) => ({ ...body, contact: (body as Reached).email ?? (body as Reached).phone ?? '' }))
}

export const isEmail = (contact: string) => contact.includes('@')

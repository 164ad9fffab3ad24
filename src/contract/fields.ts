import { z } from 'zod'
import type { Id, IdKind } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { cleanPaste } from '#rules/names.ts'
import { plainDigits } from '#rules/phones.ts'
import { asFault, fault } from './faults.ts'
import { tableStart } from './sheet-columns.ts'
import { words } from './words.ts'

export const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/

export function id<K extends IdKind>(kind: K): z.ZodType<Id<K>, Id<K>> {
  const message = `That is not the id of ${/^[aeo]/.test(kind) ? 'an' : 'a'} ${kind}`
  return z.string().regex(ID, message)
}

export const idOrSlug = z.string().regex(/^[\w-]{1,80}$/)

/** ISO 8601 on the wire and a `Date` in the server. */
export const instant = z.codec(z.iso.datetime({ offset: true }), z.date(), {
  decode: (text) => new Date(text),
  encode: (date) => date.toISOString(),
})

export const instantInput = (label: Words) =>
  z.iso
    .datetime({
      offset: true,
      error: fault('{label} must be a date and time with its zone, such as 2027-01-31T18:30:00+05:30', { label }),
    })
    .regex(/^2\d{3}/, fault('{label} must be in a year from 2000 to 2999', { label }))
    .transform((text) => new Date(text))

/** Control characters, direction overrides and halves of surrogate pairs: they break storage, or the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e]/u

const isRequired = (label: Words): Words => msg('{label} is required', { label })

function boundedText(label: Words, most: number, { required = isRequired(label), allowed = /$^/g }) {
  return z
    .string({
      error: (issue) => (issue.input === undefined ? asFault(required) : fault('{label} must be text', { label })),
    })
    .trim()
    .max(most, fault('{label} can have at most {most} characters', { label, most }))
    .refine(
      (text) => !UNPRINTABLE.test(text.replace(allowed, '')),
      fault('{label} has a character that cannot be shown', { label }),
    )
}

/** U+2800 is the blank of Braille, which players paste to have no name. */
const hasVisibleCharacter = (text: string) => /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u.test(text)

/** One line of text that must be given. */
export function line(label: Words, most: number, required = isRequired(label)) {
  return boundedText(label, most, { required }).refine(hasVisibleCharacter, asFault(required))
}

export function optionalLine(label: Words, most: number) {
  return boundedText(label, most, {}).optional()
}

/** Text with line breaks, which may be empty. */
export function paragraphs(label: Words, most: number, required?: Words) {
  return boundedText(label, most, { required, allowed: /[\n\r\t]/g })
}

export function wholeBetween(least: number, most: number, otherwise: Words) {
  const error = asFault(otherwise)
  return z.int({ error }).min(least, error).max(most, error)
}

export function wholeNumber(label: Words, least: number, most: number) {
  return wholeBetween(
    least,
    most,
    msg('{label} must be a whole number from {least} to {most, number}', { label, least, most }),
  )
}

/** Takes a number as it is, or as the digits that a form or a query string sends. */
export function fromDigits<T extends z.ZodType>(schema: T) {
  return z.preprocess(
    (value: number | string) => (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
    schema,
  )
}

/** One of `choices`, in any letter case. */
export function oneOf<const T extends readonly [string, ...string[]]>(
  label: Words,
  choices: T,
  required = isRequired(label),
) {
  const notAChoice = fault('{label} must be one of {choices}', { label, choices: choices.join(', ') })
  const spelled = (value: string) => choices.find((choice) => choice.toLowerCase() === value.toLowerCase())
  return z.preprocess(
    (value: string) => (typeof value === 'string' ? (spelled(value) ?? value) : value),
    z.enum(choices, { error: ({ input }) => (input ? notAChoice : asFault(required)) }),
  )
}

export function webAddress(label: Words) {
  return line(label, 500).pipe(
    z.url({ protocol: /^https?$/, error: fault('{label} must start with https://', { label }) }),
  )
}

/** A link as people paste it, with or without its https://. */
export function link(label: Words) {
  const error = fault('Invalid {label} URL.', { label })
  return line(msg('{label} URL', { label }), 500)
    .refine((text) => !/\s|^[^/]*@/.test(text.replace(/^https?:\/\//i, '')), error)
    .transform((text) => (/^[a-z]+:/i.test(text) ? text : `https://${text}`))
    .pipe(z.url({ protocol: /^https?$/, hostname: z.regexes.domain, error }))
}

/** A field that may be left out, which keeps what is stored, or sent empty, which clears it. */
export function clearable<T extends z.ZodType>(schema: T) {
  const emptyAsNull = (value: z.input<T> | null) => (typeof value === 'string' && !value.trim() ? null : value)
  return z.preprocess(emptyAsNull, schema.nullable()).optional()
}

/** An identifier that is typed in any letter case, and often in groups. */
export function identifier(label: Words, format: RegExp, invalid: Words) {
  return line(label, 60, invalid)
    .overwrite((text) => cleanPaste(plainDigits(text)).replaceAll('-', '').toUpperCase())
    .regex(format, asFault(invalid))
}

export const reason = line(msg('Reason'), 300, msg('Give the reason'))

export const pinCode = identifier(msg('PIN code'), /^\d{6}$/, msg('PIN code must be 6 digits.'))

export function countWords(text: string): number {
  return text.split(/\s+/).filter(Boolean).length
}

export const paging = {
  limit: fromDigits(wholeNumber('limit', 1, 100)).default(100),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, 'cursor must be the nextCursor of an earlier page')
    .transform(Number)
    .optional(),
}

export const nextCursor = z.string().nullable()

export const done = z.object({ message: words })
export const effects = z.array(words).describe('What it would do, a sentence each')

export const failure = z
  .object({
    message: z.string(),
    code: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
    table: tableStart.optional(),
  })
  .meta({ id: 'Failure', description: '`message` is fit to show. `fields` holds a message for each field at fault.' })

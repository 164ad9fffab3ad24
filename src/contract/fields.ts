import { z } from 'zod'
import type { Id, IdKind } from '#rules/ids.ts'
import { cleanPaste } from '#rules/names.ts'
import { plainDigits } from '#rules/phones.ts'
import { tableStart } from './sheet-columns.ts'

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

export const instantInput = (label: string) =>
  z.iso
    .datetime({
      offset: true,
      error: `${label} must be a date and time with its zone, such as 2027-01-31T18:30:00+05:30`,
    })
    .regex(/^2\d{3}/, `${label} must be in a year from 2000 to 2999`)
    .transform((text) => new Date(text))

/** Control characters, direction overrides and halves of surrogate pairs: they break storage, or the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e]/u

function boundedText(label: string, most: number, { required = `${label} is required`, allowed = /$^/g }) {
  return z
    .string({ error: (issue) => (issue.input === undefined ? required : `${label} must be text`) })
    .trim()
    .max(most, `${label} can have at most ${most} characters`)
    .refine((text) => !UNPRINTABLE.test(text.replace(allowed, '')), `${label} has a character that cannot be shown`)
}

/** U+2800 is the blank of Braille, which players paste to have no name. */
const hasVisibleCharacter = (text: string) => /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u.test(text)

/** One line of text that must be given. */
export function line(label: string, most: number, required = `${label} is required`) {
  return boundedText(label, most, { required }).refine(hasVisibleCharacter, required)
}

export function optionalLine(label: string, most: number) {
  return boundedText(label, most, {}).optional()
}

/** Text with line breaks, which may be empty. */
export function paragraphs(label: string, most: number, required?: string) {
  return boundedText(label, most, { required, allowed: /[\n\r\t]/g })
}

export function wholeBetween(least: number, most: number, error: string) {
  return z.int({ error }).min(least, error).max(most, error)
}

export function wholeNumber(label: string, least: number, most: number) {
  return wholeBetween(least, most, `${label} must be a whole number from ${least} to ${most.toLocaleString('en-IN')}`)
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
  label: string,
  choices: T,
  required = `${label} is required`,
) {
  const spelled = (value: string) => choices.find((choice) => choice.toLowerCase() === value.toLowerCase())
  return z.preprocess(
    (value: string) => (typeof value === 'string' ? (spelled(value) ?? value) : value),
    z.enum(choices, { error: ({ input }) => (input ? `${label} must be one of ${choices.join(', ')}` : required) }),
  )
}

export function webAddress(label: string) {
  return line(label, 500).pipe(z.url({ protocol: /^https?$/, error: `${label} must start with https://` }))
}

/** A link as people paste it, with or without its https://. */
export function link(label: string) {
  const error = `Invalid ${label} URL.`
  return line(`${label} URL`, 500)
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
export function identifier(label: string, format: RegExp, invalid: string) {
  return line(label, 60, invalid)
    .overwrite((text) => cleanPaste(plainDigits(text)).replaceAll('-', '').toUpperCase())
    .regex(format, invalid)
}

export const reason = line('Reason', 300, 'Give the reason')

export const pinCode = identifier('PIN code', /^\d{6}$/, 'PIN code must be 6 digits.')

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

export const done = z.object({ message: z.string() })
export const effects = z.array(z.string()).describe('What it would do, a sentence each')

export const failure = z
  .object({
    message: z.string(),
    code: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
    table: tableStart.optional(),
  })
  .meta({ id: 'Failure', description: '`message` is fit to show. `fields` holds a message for each field at fault.' })

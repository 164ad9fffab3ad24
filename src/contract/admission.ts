import { z } from 'zod'
import { MOST_QUESTIONS, plainCode, QUESTION_KINDS } from '#rules/admission.ts'
import { msg, type Words } from '#rules/messages.ts'
import { phone } from './contacts.ts'
import { fault, faultOf } from './faults.ts'
import { ID, line, oneOf, optionalLine, paragraphs } from './fields.ts'
import { tierIdsInput } from './tier-limit.ts'

// What an organizer asks of those who enter, beyond a line-up.

const MOST_OPTIONS = 50
const MOST_DOMAINS = 20
export const LONGEST_ANSWER = 500

export const question = z.object({
  key: z.string(),
  label: z.string(),
  kind: z.enum(QUESTION_KINDS),
  required: z.boolean(),
  options: z.array(z.string()).optional(),
})
export type Question = z.output<typeof question>

/** It has its own copy of the question, since a sheet's other columns are answers to none. */
export const answer = question.pick({ key: true, label: true, kind: true }).extend({
  value: z.string().describe('For an image its id, and for a box that was ticked, Yes'),
})
export type Answer = z.output<typeof answer>

const questionInput = z
  .object({
    key: line("A question's key", 40).regex(
      /^[a-z\d][\w-]*$/i,
      "A question's key starts with a letter or a digit, and may also hold _ and -",
    ),
    label: line(msg('The question'), 300, msg('Write the question')),
    kind: oneOf("A question's kind", QUESTION_KINDS),
    required: z.boolean('required must be true or false').default(false),
    options: z
      .array(line(msg('An option'), 100), 'options must be a list of texts')
      .max(MOST_OPTIONS, fault('A choice can have at most {most} options', { most: MOST_OPTIONS }))
      .optional()
      .describe('For a choice'),
  })
  .superRefine(({ kind, options = [] }, context) => {
    const addFault = (message: string) => context.addIssue({ code: 'custom', path: ['options'], message })
    if (kind !== 'choice' && options.length > 0) addFault('Only a choice has options')
    if (kind === 'choice' && options.length === 0) addFault(fault('Give the options to choose from'))
    if (new Set(options).size < options.length) addFault(fault('An option is listed twice'))
  })

const plainLabel = (label: string) => label.replace(/\s+/g, ' ').toLowerCase()

const questionsInput = z
  .array(questionInput, 'questions must be a list')
  .max(MOST_QUESTIONS, fault('Ask at most {most} questions', { most: MOST_QUESTIONS }))
  .superRefine((questions, context) => {
    for (const [index, { key, label }] of questions.entries()) {
      const addFault = (part: string, message: string) =>
        context.addIssue({ code: 'custom', path: [index, part], message })
      const earlier = questions.slice(0, index)
      const twin = earlier.findIndex((other) => plainLabel(other.label) === plainLabel(label))
      if (earlier.some((other) => other.key === key)) addFault('key', `Two questions have the key ${key}`)
      else if (label && twin >= 0) addFault('label', fault('Question {number} asks this already', { number: twin + 1 }))
    }
  })

const emailDomain = line(msg('An email domain'), 100)
  .toLowerCase()
  .overwrite((domain) => domain.replace(/^@/, ''))
  .regex(z.regexes.domain, {
    error: ({ input }) =>
      fault('{text} is not a domain. Write what follows the @, like iitb.ac.in', { text: String(input) }),
  })

const entryCode = line(msg('The entry code'), 40).refine(
  (code) => plainCode(code).length >= 4,
  fault('The entry code needs at least 4 characters, not counting spaces'),
)
export const entryCodeInput = z.object({ entryCode })

/** The fields of a tournament that say what is asked, and who may enter. */
export const admissionSettings = {
  questions: questionsInput.default([]),
  emailDomains: z
    .array(emailDomain, 'emailDomains must be a list')
    .max(MOST_DOMAINS, fault('Give at most {most} email domains', { most: MOST_DOMAINS }))
    .overwrite((domains) => [...new Set(domains)])
    .default([])
    .describe("If there are any, the captain's email must be at one, or at a subdomain of one"),
  entryCode: entryCode.nullish().describe('Only those who give it may enter. Letter case and spaces do not count'),
  tierIds: tierIdsInput,
  unlisted: z.boolean().default(false).describe('Only its link leads to it'),
}

/** The fields of an application that the organizer's questions and limits read. */
export const admissionFields = {
  answers: z
    .record(
      z.string(),
      z.union([z.string(), z.boolean(), z.null()], 'An answer is text, or true or false for a box to agree to'),
      "answers must be an object, by the questions' keys",
    )
    .optional()
    .describe("By the keys of the tournament's questions. An image is the id that POST …/answer-images gave"),
  entryCode: optionalLine(msg('The entry code'), 100),
}
export type GivenAnswers = NonNullable<z.output<typeof admissionFields.answers>>

const UNANSWERED: Record<Question['kind'], Words> = {
  text: msg('Answer this question'),
  choice: msg('Choose one'),
  phone: msg('Phone number is required'),
  image: msg('Add a picture'),
  agree: msg('Tick this box to enter'),
}

function schemaOf({ kind, options = [] }: Question): z.ZodType<string> {
  switch (kind) {
    case 'text':
      return paragraphs(msg('The answer'), LONGEST_ANSWER)
    case 'choice':
      return z.enum(options, fault('Choose one of: {options}', { options: options.join(', ') }))
    case 'phone':
      return phone
    case 'image':
      return z.string(fault('Add a picture')).regex(ID, 'Upload the picture first, and answer with its id')
    case 'agree':
      return z.literal(true, 'Answer with true or false').transform(() => 'Yes')
  }
}

/** What is stored for an answer, or what is wrong with it. A question that may be skipped, and was, has neither. */
export function readAnswer(asked: Question, given: GivenAnswers[string] = null): { value?: string; fault?: Words } {
  const trimmed = typeof given === 'string' ? given.trim() : given
  const isSkipped = trimmed === null || trimmed === '' || (trimmed === false && asked.kind === 'agree')
  if (isSkipped) return asked.required ? { fault: UNANSWERED[asked.kind] } : {}
  const { data, error } = schemaOf(asked).safeParse(trimmed)
  return { value: data, fault: error && faultOf(error.issues[0]) }
}

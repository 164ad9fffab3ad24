import { z } from 'zod'
import { line } from './fields.ts'

// What an organizer asks of those who enter, beyond a line-up.

export const MOST_QUESTIONS = 15
export const QUESTION_KINDS = ['text', 'choice', 'phone', 'image', 'agree'] as const

export const question = z.object({
  key: z.string(),
  label: z.string(),
  kind: z.enum(QUESTION_KINDS),
  required: z.boolean(),
  options: z.array(z.string()).optional(),
})
export type Question = z.output<typeof question>

/** It has its own copy of the question, since a sheet's other columns are answers to none. */
export const answer = question.pick({ key: true, label: true, kind: true }).extend({ value: z.string() })
export type Answer = z.output<typeof answer>

/** The fields of an application that the organizer's questions and limits read. */
export const admissionFields = {
  answers: z
    .record(z.string(), z.union([z.string(), z.boolean()]))
    .optional()
    .describe("By the keys of the tournament's questions"),
  entryCode: line('The entry code', 40).optional(),
}

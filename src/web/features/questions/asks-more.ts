import type { Wire } from '#contract/calls.ts'

export type AskingTournament = Pick<
  Wire<'GET /tournaments/:id'>,
  '_id' | 'questions' | 'needsEntryCode' | 'emailDomains'
>

/** Whether entering takes more than a line-up, and so more than one tap. */
export function asksMore({ questions, needsEntryCode }: AskingTournament): boolean {
  return questions.length > 0 || needsEntryCode
}

import { z } from 'zod'
import { msg, type Words } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { asFault } from './faults.ts'
import { id, instant, nextCursor, oneOf, paging, paragraphs } from './fields.ts'
import { uploadedImage } from './images.ts'
import { inMatch } from './matches.ts'
import { storedGroupName } from './stored-names.ts'
import { inTournament } from './tournaments.ts'

export const DISPUTE_STATUSES = ['open', 'upheld', 'dismissed'] as const

const statement = (label: Words, required: Words) => paragraphs(label, 1000, required).min(1, asFault(required))

export const disputeInput = z.object({
  text: statement(msg('What is wrong'), msg('Say what is wrong')),
  screenshotUrl: uploadedImage(msg('The screenshot')).nullish(),
})

export const answerInput = z.object({
  status: oneOf(msg('The decision'), ['upheld', 'dismissed']),
  answer: statement(msg('The answer'), msg('Give the team an answer')),
})

export const dispute = z
  .object({
    _id: id('dispute'),
    matchId: id('match'),
    match: z.string(),
    duelId: id('duel').nullable().describe('Where the match is that of a duel'),
    group: storedGroupName,
    entryId: id('entry'),
    name: z.string(),
    revision: z.int().describe('Of the result that is disputed'),
    text: z.string(),
    screenshotUrl: z.string().nullable(),
    status: z.enum(DISPUTE_STATUSES),
    answer: z.string().nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Dispute' })

export const disputeCalls = {
  'POST /matches/:id/disputes': {
    summary:
      "Dispute a result, within the tournament's disputeMinutes of its posting. Once for each entry and revision",
    params: inMatch,
    body: disputeInput,
    data: dispute,
  },
  'GET /tournaments/:id/disputes': {
    summary: 'Disputes, oldest first: for staff those of the groups that they reach, and their own for a player',
    params: inTournament,
    query: z.object({
      status: oneOf('status', DISPUTE_STATUSES).optional(),
      matchId: id('match').optional(),
      ...paging,
    }),
    data: z.object({ disputes: z.array(dispute), nextCursor }),
  },
  'PUT /disputes/:id/answer': {
    summary: 'Answer a dispute. Upholding it does not correct the result',
    params: z.object({ id: id('dispute') }),
    body: answerInput,
    data: dispute,
  },
} satisfies Calls

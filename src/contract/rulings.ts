import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, id, instant, nextCursor, oneOf, paging, reason, wholeNumber } from './fields.ts'
import { confirm } from './results.ts'
import { inStage } from './tournaments.ts'

export const RULING_KINDS = ['penalty', 'bonus', 'tie', 'disqualification'] as const
export type RulingKind = (typeof RULING_KINDS)[number]

export const hasPoints = (kind: RulingKind) => kind === 'penalty' || kind === 'bonus'

export const rulingInput = z
  .object({
    entryId: id('entry'),
    kind: oneOf('kind', RULING_KINDS).describe('`tie` ranks the entry ahead of those that share its rank'),
    points: wholeNumber(msg('Points'), 1, 1000).nullish().describe('For a penalty or a bonus'),
    reason,
    confirm,
  })
  .refine(({ kind, points }) => hasPoints(kind) === Boolean(points), {
    path: ['points'],
    message: fault('A penalty or a bonus needs its points, and no other ruling has any'),
  })

const ruling = z.object({
  _id: id('ruling'),
  entryId: id('entry'),
  name: z.string(),
  kind: z.enum(RULING_KINDS),
  points: z.int().describe('Negative for a penalty'),
  reason: z.string(),
  createdAt: instant,
  revokedAt: instant.nullable(),
})

export const rulingCalls = {
  'POST /stages/:id/rulings': {
    summary: 'Give a penalty or a bonus, decide a tie, or disqualify an entry. The reason is public',
    params: inStage,
    body: rulingInput,
    data: ruling,
  },
  'GET /stages/:id/rulings': {
    summary: "A stage's rulings, newest first, revoked ones too",
    params: inStage,
    query: z.object({ groupId: id('group').optional(), ...paging }),
    data: z.object({ rulings: z.array(ruling), nextCursor }),
  },
  'POST /rulings/:id/revocation': {
    summary: 'Revoke a ruling. The table is as if it had not been made',
    params: z.object({ id: id('ruling') }),
    body: z.object({ confirm }),
    data: done,
  },
} satisfies Calls

import { z } from 'zod'
import type { Calls } from './call.ts'
import { id, idOrSlug, oneOf } from './fields.ts'

const parts = z.record(z.string(), z.unknown()).optional()

const answers = z.array(
  z.object({
    name: z.string().describe('A call, such as GET /user'),
    input: z.object({ params: parts, query: parts }),
    data: z.unknown().describe('What that call would answer'),
    paged: z.literal(true).optional(),
  }),
)

export const openingCalls = {
  'GET /openings/home': {
    summary: 'The answers to the calls that Home makes first. Which calls those are can change with the app',
    data: answers,
  },
  'GET /openings/tournaments/:id': {
    summary: "The same for a tournament's page",
    params: z.object({ id: idOrSlug }),
    query: z.object({
      tab: oneOf('tab', ['details', 'matches', 'results']).optional(),
      groupId: id('group').optional(),
      only: oneOf('only', ['own']).optional().describe('Leaves out the tournament and the names of its groups'),
    }),
    data: answers,
  },
} satisfies Calls

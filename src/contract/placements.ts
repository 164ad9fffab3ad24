import { z } from 'zod'
import type { Calls } from './call.ts'
import { id, nextCursor, paging } from './fields.ts'
import { storedStageName } from './stored-names.ts'
import { inTournament } from './tournaments.ts'

export const placementCalls = {
  'GET /tournaments/:id/placements': {
    summary: 'The final order of a finished tournament: by the stage reached, and then by the rank in it',
    params: inTournament,
    query: z.object(paging),
    data: z.object({
      rows: z.array(
        z.object({
          rank: z.int().describe('Shared by those that nothing tells apart'),
          entryId: id('entry'),
          name: z.string(),
          logoUrl: z.string().nullable(),
          stageId: id('stage'),
          stage: storedStageName.describe('The last stage reached'),
          played: z.boolean(),
          disqualified: z.boolean().describe('These come last of all'),
        }),
      ),
      nextCursor,
    }),
  },
} satisfies Calls

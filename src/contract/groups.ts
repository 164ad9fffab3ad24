import { z } from 'zod'
import type { Calls } from './call.ts'
import { id } from './fields.ts'
import { inTournament, ofTournament } from './tournaments.ts'

const groupBrief = z.object({ _id: id('group'), name: z.string(), stageId: id('stage') })

const group = groupBrief
  .extend({
    entries: z.array(z.object({ _id: id('entry'), name: z.string(), slot: z.int(), logoUrl: z.string().nullable() })),
  })
  .meta({ id: 'Group' })

export const groupCalls = {
  'POST /admin/createGroup': {
    summary: 'Close registration and draw the next undrawn stage. Unpaid holds are released',
    body: ofTournament,
    data: z.array(group),
  },
  'GET /admin/getGroup': {
    summary: 'Groups with their slot lists: every group for staff, their own for an entrant',
    query: ofTournament.extend({ groupId: id('group').optional(), entryId: id('entry').optional() }),
    data: z.array(group),
  },
  'GET /tournaments/:id/groups': {
    summary: 'The names of the groups drawn so far',
    params: inTournament,
    data: z.array(groupBrief),
  },
} satisfies Calls

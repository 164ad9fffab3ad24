import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { inEntry, mayBeNoShow, noShow, ownEntry } from './entries.ts'
import { effects, id, instant, line, optionalLine } from './fields.ts'
import { group } from './groups.ts'
import { inGroup } from './matches.ts'
import { storedGroupName } from './stored-names.ts'

export const lateTeamName = line(msg('A team name'), 60)

const seating = z
  .object({
    entryId: id('entry').optional().describe('One of the candidates, or a team of another group, which then moves'),
    name: lateTeamName.optional().describe('Of a new invited team, in place of entryId'),
    replaces: id('entry').optional().describe('The team that leaves. Without it, a slot must be free'),
    pays: z
      .boolean()
      .optional()
      .describe('Holds the slot for a waiting entry until it pays. Without it, the entry is admitted free'),
    noShow,
    moves: z
      .boolean()
      .optional()
      .describe('False refuses a team that has a slot in another group, or has one held there, and does not move it'),
  })
  .refine(({ entryId, name }) => !entryId !== !name, { path: ['entryId'], error: 'Give either entryId or name' })

export const CANDIDATE_KINDS = ['next_best', 'waiting', 'no_show', 'taken_out'] as const

export const replacementCalls = {
  'POST /groups/:id/slots': {
    summary: "Seat a team in a drawn group, in a free slot or in another's place. Matches, rooms and results stay",
    params: inGroup,
    body: seating,
    data: group,
  },
  'POST /groups/:id/slots-preview': {
    summary: 'What seating that team would do. Saves nothing',
    params: inGroup,
    body: seating,
    data: z.object({ effects, mayBeNoShow, mayPay: z.boolean().describe('Whether pays would change anything') }),
  },
  'GET /groups/:id/candidates': {
    summary:
      'Who could come into a group, the first in line first: the waiting list, or in a later stage the next best',
    params: inGroup,
    query: z.object({
      replaces: id('entry').optional().describe('Puts the next best of the group that it came from first'),
      search: optionalLine(msg('Search text'), 60),
    }),
    data: z.array(
      z.object({
        entryId: id('entry'),
        name: z.string(),
        kind: z.enum(CANDIDATE_KINDS),
        group: storedGroupName.nullable().describe('For the next best: where it played'),
        rank: z.int().nullable().describe('For the next best: its rank there'),
      }),
    ),
  },
  'GET /groups/:id/offers': {
    summary: 'The slots of a group that are held for entries which have yet to pay',
    params: inGroup,
    data: z.array(
      z.object({
        entryId: id('entry'),
        name: z.string(),
        slot: z.int(),
        pool: z.int().nullable(),
        holdExpiresAt: instant.nullable(),
      }),
    ),
  },
  'POST /entries/:id/readmission': {
    summary:
      'Take back an entry that missed its check-in, while a slot is free. After the draw it joins the smallest group',
    params: inEntry,
    data: ownEntry,
  },
  'POST /entries/:id/readmission-preview': {
    summary: 'What taking that entry back would do. Saves nothing',
    params: inEntry,
    data: z.object({ effects }),
  },
} satisfies Calls

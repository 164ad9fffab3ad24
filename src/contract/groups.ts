import { z } from 'zod'
import { banTerms } from './bans.ts'
import type { Calls } from './call.ts'
import { done, id, instant, optionalLine } from './fields.ts'
import { drawMethod } from './stage-input.ts'
import { storedGroupName, storedStageName } from './stored-names.ts'
import { inStage, inTournament, ofTournament } from './tournaments.ts'
import { words } from './words.ts'

const groupBrief = z.object({ _id: id('group'), name: storedGroupName, stageId: id('stage') })

export const group = groupBrief
  .extend({
    entries: z.array(
      z.object({
        _id: id('entry'),
        name: z.string(),
        slot: z.int(),
        pool: z.int().nullable(),
        logoUrl: z.string().nullable(),
        hasPass: z.boolean(),
        ban: banTerms.optional().describe('A ban that follows it. Only for admins who ask getGroup for one group'),
      }),
    ),
  })
  .meta({ id: 'Group' })

export const unevenPools = z
  .array(z.object({ pool: z.int(), matches: z.int() }))
  .describe('How many matches each pool of the finished stage played. Empty where all played the same')

const seedingSeason = id('season')
  .optional()
  .describe("Orders those who join the stage by their rank in this season. A draw's method is then `snake` by default")

export const groupCalls = {
  'POST /admin/createGroup': {
    summary: 'Close registration and draw the next undrawn stage. Unpaid holds are released',
    query: ofTournament.partial(),
    body: z.object({
      tournamentId: id('tournament').optional().describe('Here or in the query'),
      method: drawMethod.optional().describe("By default the stage's own, or `manual` where groups are given"),
      groups: z
        .array(z.array(id('entry')))
        .optional()
        .describe('In slot order. In a rotating stage these are the pools'),
      seasonId: seedingSeason,
      fingerprint: optionalLine('fingerprint', 64).describe('From next-draw. If that is out of date, nothing is drawn'),
    }),
    data: z.array(group),
  },
  'GET /tournaments/:id/next-draw': {
    summary: 'Who the next draw would place, best first. It is refused as the draw would be',
    params: inTournament,
    query: z.object({ seasonId: seedingSeason }),
    data: z.object({
      stageId: id('stage'),
      fingerprint: z.string(),
      groups: z.int(),
      pools: z.int().nullable(),
      entrants: z.array(z.object({ entryId: id('entry'), name: z.string(), via: words, headStart: z.int() })),
      skipping: z
        .array(z.object({ entryId: id('entry'), name: z.string(), stage: storedStageName }))
        .describe('To a later stage'),
      unplayedGroups: z.array(words).describe('Their matches are all void, so nobody goes on from them'),
      unevenPools,
      disputesCloseAt: instant.nullable().describe('Set while a result can still be disputed'),
    }),
  },
  'DELETE /stages/:id/draw': {
    summary: 'Undo the latest draw, with its schedule, until the stage has a result',
    params: inStage,
    data: done,
  },
  'POST /stages/:id/swaps': {
    summary: 'Let two teams change slots, while neither has a result in the stage',
    params: inStage,
    body: z.object({
      entryIds: z.tuple([id('entry'), id('entry')], 'Give two entries'),
      firstTo: z
        .object({ groupId: id('group'), slot: z.int() })
        .optional()
        .describe('Where the first should end up. If it is there already, nothing is done'),
    }),
    data: done,
  },
  'GET /admin/getGroup': {
    summary: 'Groups with their slot lists: those that they reach for staff, their own for an entrant',
    query: ofTournament.extend({ groupId: id('group').optional(), entryId: id('entry').optional() }),
    data: z.array(group),
  },
  'GET /tournaments/:id/groups': {
    summary: 'The names of the groups drawn so far',
    params: inTournament,
    data: z.array(groupBrief),
  },
} satisfies Calls

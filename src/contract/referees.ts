import { z } from 'zod'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, effects, id, instant, nextCursor, paging } from './fields.ts'
import { match } from './matches.ts'
import { storedGroupName, storedStageName } from './stored-names.ts'
import { inStage, inTournament } from './tournaments.ts'
import { words } from './words.ts'

const MOST_REFEREES = 500

const userIds = z
  .array(id('user'), 'Give the referees as a list of userIds')
  .max(MOST_REFEREES, fault('Choose at most {most} referees', { most: MOST_REFEREES }))
  .describe('Members of the staff, of any role')

export const ownLobbies = z.boolean().optional().describe('Only the groups that the caller has been given')

const sharingInput = z.object({
  userIds,
  keep: z.boolean().default(false).describe('Groups that have a referee keep them, and only the others are shared'),
})

const refereedGroup = z.object({
  _id: id('group'),
  name: storedGroupName,
  referees: z.array(z.object({ userId: id('user'), name: words })),
})

/** The most pressing first. */
export const LOBBY_NEEDS = ['room', 'result', 'answer', 'nothing', 'schedule', 'done'] as const

export const refereeCalls = {
  'PUT /groups/:id/referees': {
    summary:
      "Set a group's referees. Once any group of a stage has some, a referee reaches only their own groups of it",
    params: z.object({ id: id('group') }),
    body: z.object({ userIds }),
    data: refereedGroup,
  },
  'PUT /stages/:id/referees': {
    summary: "Share a stage's groups evenly among referees. With nobody, every referee reaches every group again",
    params: inStage,
    body: sharingInput,
    data: done,
  },
  'POST /stages/:id/referees-preview': {
    summary: 'Say who would get which groups. Saves nothing',
    params: inStage,
    body: sharingInput,
    data: z.object({ effects }),
  },
  'GET /stages/:id/referees': {
    summary: 'The groups of a stage that the caller reaches, with their referees',
    params: inStage,
    data: z.object({
      shared: z.boolean().describe('Whether a referee reaches only their own groups'),
      groups: z.array(refereedGroup),
    }),
  },
  'GET /lobbies': {
    summary: 'The running tournaments in whose latest stage the caller has been given groups',
    data: z.array(
      z.object({
        tournamentId: id('tournament'),
        name: z.string(),
        stage: storedStageName,
        startsAt: instant.describe("The tournament's"),
        lobbies: z.int(),
      }),
    ),
  },
  'GET /tournaments/:id/lobbies': {
    summary: "The caller's own groups of the latest stage, with what each needs next, the most pressing first",
    params: inTournament,
    query: z.object(paging),
    data: z.object({
      lobbies: z.array(
        z.object({
          _id: id('group'),
          name: storedGroupName,
          needs: z.enum(LOBBY_NEEDS).describe('`answer` is to a dispute. With `nothing`, its next match is yet to end'),
          match: match.nullable().describe('The one that needs it, or else the next to play'),
          openDisputes: z.int(),
          matches: z.int(),
          played: z.int(),
        }),
      ),
      nextCursor,
    }),
  },
} satisfies Calls

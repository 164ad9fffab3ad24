import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { MOST_POOLS } from '#rules/rotation.ts'
import { DAY_MINUTES } from '#rules/schedule.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import {
  done,
  id,
  instant,
  instantInput,
  line,
  nextCursor,
  oneOf,
  optionalLine,
  paging,
  paragraphs,
  wholeNumber,
} from './fields.ts'
import { matchCount } from './stage-input.ts'
import { storedGroupName, storedReason } from './stored-names.ts'
import { inStage, ofTournament } from './tournaments.ts'
import { words } from './words.ts'

export const askFirst = z
  .boolean()
  .optional()
  .describe(
    "Answers 409 `in_doubt` for a start before the earlier stage ends or off the stage's day, and for a room that another lobby has at that time",
  )

export const matchInput = z.object({
  name: optionalLine(msg('Match name'), 40),
  map: line(msg('Map'), 40),
  startsAt: instantInput(msg('The start')),
  minutes: wholeNumber(msg('Length'), 1, DAY_MINUTES)
    .optional()
    .describe('With it, no other match may take its teams meanwhile'),
  pools: z
    .array(wholeNumber(msg('A pool'), 1, MOST_POOLS))
    .max(MOST_POOLS)
    .optional()
    .describe('Those that play, where pools rotate. By default those that have played least'),
  askFirst,
})

export const scheduleInput = z
  .object({
    startsAt: instantInput(msg('The start')),
    gapMinutes: wholeNumber(msg('Minutes between starts'), 5, DAY_MINUTES),
    maps: z
      .array(line(msg('Map'), 40))
      .min(1, fault('Give at least one map'))
      .max(72),
    rooms: wholeNumber(msg('Rooms at once'), 1, 10_000).describe('How many matches can be played at one time'),
    matches: matchCount.describe('For each group'),
    perDay: wholeNumber(msg('Matches a day'), 1, 288).nullish().describe('In each room. The rest follow a day later'),
    replace: z.boolean().default(false).describe('Replaces the matches of the stage, if none has had a result'),
    askFirst,
  })
  .refine(({ perDay, gapMinutes }) => (perDay ?? 0) * gapMinutes <= DAY_MINUTES, {
    path: ['perDay'],
    message: fault('That many matches do not fit in a day'),
  })

export const roomInput = z.object({
  roomId: line(msg('Room ID'), 40),
  password: line(msg('Password'), 40),
  releaseAt: instantInput(msg('The release')).nullish(),
  askFirst,
})

const publicMatch = z.object({
  _id: id('match'),
  groupId: id('group'),
  name: z.string(),
  map: z.string(),
  startsAt: instant,
  releaseAt: instant,
  hasResult: z.boolean(),
  minutes: z.int().nullable(),
  pools: z.array(z.int()).nullable(),
  voidedBecause: storedReason.nullable(),
  calledOff: z
    .boolean()
    .describe('It will not be played: a champion rush was won before it, or the tournament is over'),
  revision: z.int().describe('Of its result'),
})

export const match = publicMatch
  .extend({
    hasRoom: z.boolean(),
    passwordSeen: z.boolean().describe('For staff: a team that has left could see this password'),
    roomId: z.string().nullable(),
    password: z.string().nullable(),
    ownSlot: z.int().nullable().describe('For an entrant who plays in it'),
  })
  .meta({ id: 'Match' })

const groupMatch = match.extend({ group: storedGroupName })
const room = roomInput.omit({ releaseAt: true, askFirst: true }).extend({ matchId: id('match') })

export const inGroup = z.object({ id: id('group') })
export const inMatch = z.object({ id: id('match') })

export const matchCalls = {
  'POST /groups/:id/matches': { summary: 'Schedule a match', params: inGroup, body: matchInput, data: match },
  'GET /groups/:id/matches': {
    summary: "A group's schedule, without rooms",
    params: inGroup,
    data: z.array(publicMatch),
  },
  'GET /groups/:id/calendar.ics': {
    summary: "A group's schedule for a calendar, without rooms",
    params: inGroup,
    query: z.object({
      entryId: id('entry').optional().describe('Keeps the matches that it plays, and names its slot'),
    }),
    produces: 'text/calendar',
  },
  'PUT /matches/:id': {
    summary: "Change a match's name, map or start",
    params: inMatch,
    body: matchInput,
    data: match,
  },
  'DELETE /matches/:id': { summary: 'Remove a match that has no result', params: inMatch, data: done },
  'PUT /matches/:id/room': {
    summary: "Set the room. Without releaseAt it is released the tournament's roomReleaseMinutes before the start",
    params: inMatch,
    body: roomInput,
    data: match,
  },
  'GET /matches/:id': {
    summary: 'A match with its room, and the teams of its lobby by slot',
    params: inMatch,
    data: groupMatch.extend({
      lobby: z.array(
        z.object({
          entryId: id('entry'),
          name: z.string(),
          slot: z.int(),
          logoUrl: z.string().nullable(),
          disqualified: z.boolean(),
          withdrawn: z.boolean().describe('It has left since the match began, and another may have its slot'),
          players: z.array(z.string()),
        }),
      ),
    }),
  },
  'GET /stages/:id/matches': {
    summary: "A stage's matches with their rooms, in the order of play",
    params: inStage,
    query: z.object({
      groupId: id('group').optional(),
      needs: oneOf('needs', ['room', 'result'])
        .optional()
        .describe('A room or a new password within the hour, or the result of a match that has ended'),
      ...paging,
    }),
    data: z.object({ matches: z.array(groupMatch), total: z.int(), nextCursor }),
  },
  'POST /stages/:id/matches': {
    summary: 'Schedule every group of a stage',
    params: inStage,
    body: scheduleInput,
    data: done,
  },
  'POST /stages/:id/rooms-preview': {
    summary: 'Read pasted rooms, and say which match each would be for. Saves nothing',
    params: inStage,
    body: z.object({ text: paragraphs(msg('The list'), 25_000) }),
    data: z.array(
      z.object({
        matchId: id('match'),
        name: words,
        roomId: z.string(),
        password: z.string(),
        replaces: z.boolean(),
      }),
    ),
  },
  'PUT /stages/:id/rooms': {
    summary: 'Set many rooms: all, or none',
    params: inStage,
    body: z.object({ rooms: z.array(room).min(1, fault('Give at least one room')).max(2000), askFirst }),
    data: done,
  },
  'GET /admin/getT_Idp': {
    summary: "A group's matches with their rooms. For an entrant, roomId and password are null until releaseAt",
    query: ofTournament.extend({ groupId: id('group') }),
    data: z.array(match),
  },
} satisfies Calls

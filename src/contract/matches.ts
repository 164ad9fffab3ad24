import { z } from 'zod'
import type { Calls } from './call.ts'
import { done, id, instant, instantInput, line, optionalLine } from './fields.ts'
import { ofTournament } from './tournaments.ts'

export const matchInput = z.object({
  name: optionalLine('Match name', 40),
  map: line('Map', 40),
  startsAt: instantInput('The start'),
})

export const roomInput = z.object({
  roomId: line('Room ID', 40),
  password: line('Password', 40),
  releaseAt: instantInput('The release').nullish(),
})

const publicMatch = z.object({
  _id: id('match'),
  groupId: id('group'),
  name: z.string(),
  map: z.string(),
  startsAt: instant,
  releaseAt: instant,
  hasResult: z.boolean(),
})

const match = publicMatch
  .extend({ hasRoom: z.boolean(), roomId: z.string().nullable(), password: z.string().nullable() })
  .meta({ id: 'Match' })

const inGroup = z.object({ id: id('group') })
export const inMatch = z.object({ id: id('match') })

export const matchCalls = {
  'POST /groups/:id/matches': { summary: 'Schedule a match', params: inGroup, body: matchInput, data: match },
  'GET /groups/:id/matches': {
    summary: "A group's schedule, without rooms",
    params: inGroup,
    data: z.array(publicMatch),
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
  'GET /admin/getT_Idp': {
    summary: "A group's matches with their rooms. For an entrant, roomId and password are null until releaseAt",
    query: ofTournament.extend({ groupId: id('group') }),
    data: z.array(match),
  },
} satisfies Calls

import { z } from 'zod'
import type { Calls } from './call.ts'
import { entryStatus, inEntry } from './entries.ts'
import { done, id, instant } from './fields.ts'
import { match } from './matches.ts'
import { announcement } from './notifications.ts'
import { tournamentBrief } from './tournaments.ts'

export const passToken = z.object({
  token: z.string("Give the pass's token").describe('What follows the # in its link'),
})

const passLink = z.object({ token: z.string(), url: z.string() })

const pass = z.object({
  entry: z.object({
    _id: id('entry'),
    name: z.string(),
    logoUrl: z.string().nullable(),
    status: entryStatus.describe('Only a confirmed entry has matches'),
    pending: z.boolean().describe("It has its slot, and awaits the staff's approval"),
    holdExpiresAt: instant.nullable(),
    owned: z.boolean().describe('False for an invited team that nobody has taken over'),
    stage: z.string().nullable().describe('The latest that it has been drawn into'),
    group: z.string().nullable(),
    groupId: id('group').nullable(),
    slot: z.int().nullable().describe('In that group, or in its scrim'),
    players: z.array(z.object({ inGameName: z.string(), substitute: z.boolean() })),
  }),
  tournament: tournamentBrief.extend({ organizationName: z.string(), cancelledBecause: z.string().nullable() }),
  checkIn: z
    .object({
      opensAt: instant,
      closesAt: instant,
      checkedInAt: instant.nullable(),
      required: z.boolean().describe('An invited team keeps its slot without it'),
    })
    .nullable()
    .describe('Null where the entry has no check-in, and from the draw'),
  matches: z
    .array(z.object({ ...match.shape, slot: z.int(), group: z.string(), stage: z.string() }))
    .describe('Those that it plays, in order. roomId and password are null until releaseAt'),
  announcements: z.array(announcement).describe('The latest that reach it, newest first'),
})

export const passCalls = {
  'GET /entries/:id/pass': {
    summary: "The private link of an invited or typed entry, which shows the entry's rooms without an account",
    params: inEntry,
    data: passLink,
  },
  'PUT /entries/:id/pass': { summary: 'Make a new pass, and end the old one', params: inEntry, data: passLink },
  'GET /pass': { summary: 'What a pass shows to whoever holds it', query: passToken, data: pass },
  'POST /pass/check-in': { summary: "Check a pass's entry in, while check-in is open", body: passToken, data: done },
  'GET /entries/:id/events': {
    summary: "Server-sent events for a pass: those of the entry's tournament, and `entry` after a change to the entry",
    params: inEntry,
    produces: 'text/event-stream',
  },
} satisfies Calls

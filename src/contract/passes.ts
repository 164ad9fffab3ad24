import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { MAIL_AGAIN_MINUTES } from '#rules/passes.ts'
import type { Calls } from './call.ts'
import { email, phone } from './contacts.ts'
import { duel } from './duels.ts'
import { entryStatus, inEntry } from './entries.ts'
import { clearable, done, id, instant, nextCursor, oneOf, optionalLine, paging } from './fields.ts'
import { match } from './matches.ts'
import { announcement } from './notifications.ts'
import { storedGroupName, storedReason, storedStageName } from './stored-names.ts'
import { inTournament, tournamentBrief } from './tournaments.ts'

export const passToken = z.object({
  token: z
    .string("Give the pass's token")
    .max(200, 'That is too long to be the token of a pass')
    .describe('What follows the # in its link'),
})

export const contactInput = z.object({ phone: clearable(phone), email: clearable(email) })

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
    stage: storedStageName.nullable().describe('The latest that it has been drawn into'),
    group: storedGroupName.nullable(),
    groupId: id('group').nullable(),
    slot: z.int().nullable().describe('In that group, or in its scrim. Null in a pool, where each match gives its own'),
    pool: z.int().nullable(),
    players: z.array(z.object({ inGameName: z.string(), substitute: z.boolean() })),
  }),
  tournament: tournamentBrief.extend({ organizationName: z.string(), cancelledBecause: storedReason.nullable() }),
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
    .array(z.object({ ...match.shape, slot: z.int(), group: storedGroupName, stage: storedStageName }))
    .describe(
      'Those that it plays, in order. roomId and password are null until releaseAt, and once the tournament is over',
    ),
  duels: z
    .array(duel)
    .describe('Where it plays head to head: its duels in the order of play, with those that are to come'),
  announcements: z.array(announcement).describe('The latest that reach it, newest first'),
})

const listedPass = passLink.extend({
  entryId: id('entry'),
  name: z.string(),
  invited: z.boolean().describe('Its contact is as the staff gave it, and they can change it'),
  phone: z.string().nullable().describe("The captain's, or else the answer to a phone question"),
  email: z.string().nullable(),
  unsubscribed: z.boolean().describe('That email wants no mail from organizers, so the pass is not mailed'),
  sentAt: instant.nullable(),
  openedAt: instant.nullable().describe('When someone other than the staff first opened it'),
  checkedInAt: instant.nullable(),
})

export const passCalls = {
  'GET /entries/:id/pass': {
    summary: "The private link of an invited or typed entry, which shows the entry's rooms without an account",
    params: inEntry,
    data: passLink,
  },
  'PUT /entries/:id/pass': { summary: 'Make a new pass, and end the old one', params: inEntry, data: passLink },
  'PUT /entries/:id/contact': {
    summary: "Change an invited team's phone or email. Null clears one, and one that is left out stays",
    params: inEntry,
    body: contactInput,
    data: z.object({
      passReplaced: z.boolean().describe('True if a contact was changed or cleared after the pass was sent or opened'),
    }),
  },
  'GET /pass': { summary: 'What a pass shows to whoever holds it', query: passToken, data: pass },
  'POST /pass/check-in': { summary: "Check a pass's entry in, while check-in is open", body: passToken, data: done },
  'GET /entries/:id/events': {
    summary: "Server-sent events for a pass: those of the entry's tournament, and `entry` after a change to the entry",
    params: inEntry,
    produces: 'text/event-stream',
  },
  'GET /tournaments/:id/passes': {
    summary: 'The passes of the confirmed entries, in the order they came, and where to send each',
    params: inTournament,
    query: z.object({
      only: oneOf('only', ['not_sent', 'not_opened']).optional(),
      search: optionalLine(msg('Search text'), 60),
      ...paging,
    }),
    data: z.object({
      passes: z.array(listedPass),
      counts: z.object({ all: z.int(), notSent: z.int(), notOpened: z.int() }).describe('Whatever the search'),
      nextCursor,
    }),
  },
  'POST /entries/:id/pass/sending': {
    summary: 'Note that the staff have sent this pass themselves',
    params: inEntry,
    body: passToken,
    data: done,
  },
  'GET /tournaments/:id/pass-mails': {
    summary: 'How many passes a mailing would send',
    params: inTournament,
    data: z.object({
      notSent: z.int().describe('Not sent, and with an email'),
      withoutEmail: z.int().describe('Not sent, and with none'),
      again: z.int().describe('Those that `again` would add'),
      unsubscribed: z.int().describe('Left out of those counts, since their email has unsubscribed'),
    }),
  },
  'POST /tournaments/:id/pass-mails': {
    summary: 'Mail each pass that has not been sent. Repeating the call mails nobody twice',
    params: inTournament,
    body: z.object({
      again: z
        .boolean()
        .default(false)
        .describe(`Also the unopened ones that were sent over ${MAIL_AGAIN_MINUTES} minutes ago`),
    }),
    data: z.object({
      mailed: z.int(),
      withoutEmail: z.int(),
      unsubscribed: z.int().describe('Not mailed, since their email has unsubscribed'),
      left: z.int().describe('Too many for one call'),
    }),
  },
} satisfies Calls

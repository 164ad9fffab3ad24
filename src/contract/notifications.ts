import { z } from 'zod'
import { ALERT_KINDS } from '#rules/alerts.ts'
import { MAIL_LIST_NAMES } from '#rules/mail-lists.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, id, instant, line, nextCursor, paging, paragraphs } from './fields.ts'
import { ownLobbies } from './referees.ts'
import { inTournament } from './tournaments.ts'
import { words } from './words.ts'

export const NOTIFICATION_KINDS = [
  'invite',
  'request',
  'team',
  'entry',
  'refund',
  'draw',
  'result',
  'prize',
  'site',
  'staff',
  'schedule',
  'room',
  'qualified',
  'announcement',
] as const

export const notification = z.object({
  _id: z.string(),
  kind: z.enum(NOTIFICATION_KINDS),
  text: words,
  path: z.string().describe('The page that it leads to'),
  createdAt: instant,
  readAt: instant.nullable(),
})

export const alertSettings = z.object({
  pushKey: z.string().describe("The site's public VAPID key, as base64url"),
  subscribed: z.boolean().describe("Whether the caller's session has a push subscription"),
  kinds: z.array(
    z.object({
      kind: z.enum(ALERT_KINDS),
      push: z.boolean(),
      mail: z.boolean().nullable().describe('Null if it is never mailed'),
    }),
  ),
})

export const unsubscribeLink = z.object({
  code: z
    .string("Give the link's code")
    .max(200, 'That is too long to be the code of a link')
    .describe("What follows the # in a mail's Unsubscribe link"),
})

export const announcementInput = z.object({
  text: paragraphs(msg('The announcement'), 500).min(1, fault('Write the announcement')),
  stageId: id('stage').optional(),
  groupId: id('group').optional(),
  ownLobbies,
})

export const announcement = z.object({ _id: z.string(), text: z.string(), to: words, createdAt: instant })

export const notificationCalls = {
  'GET /alerts': { summary: 'Which kinds of notification reach the caller by push and by mail', data: alertSettings },
  'PUT /alerts/:kind': {
    summary: 'Turn push or mail on or off for one kind',
    params: z.object({ kind: z.enum(ALERT_KINDS) }),
    body: z.object({ push: z.boolean().optional(), mail: z.boolean().optional() }),
    data: alertSettings,
  },
  'PUT /push-subscription': {
    summary: "Send alerts to this browser, for as long as the caller's session lasts",
    body: z.object({
      endpoint: line('endpoint', 2000),
      keys: z.object({ p256dh: line('p256dh', 100), auth: line('auth', 100) }),
    }),
    data: alertSettings,
  },
  'DELETE /push-subscription': { summary: 'Stop alerts to this browser', data: alertSettings },
  'GET /user/unsubscription': {
    summary: 'Whether your email has stopped the mail that organizers send to it',
    data: z.object({ code: z.string().nullable().describe('While it is stopped, the code of its Unsubscribe link') }),
  },
  'GET /unsubscription': {
    summary: 'Which mail an Unsubscribe link is about, and whether it is stopped',
    query: unsubscribeLink,
    data: z.object({
      list: z.enum(MAIL_LIST_NAMES).describe('A kind of alert, or `organizers` for what staff send to an address'),
      unsubscribed: z.boolean(),
    }),
  },
  'POST /unsubscription': { summary: 'Stop that mail', body: unsubscribeLink, data: done },
  'DELETE /unsubscription': { summary: 'Get that mail again', body: unsubscribeLink, data: done },
  'POST /tournaments/:id/announcements': {
    summary:
      'Tell the confirmed entries of a tournament, or those of one stage or group. A referee tells their own lobbies',
    params: inTournament,
    body: announcementInput,
    data: done.extend({ repeated: z.boolean().describe('They had just been told the same, so nothing was sent') }),
  },
  'GET /tournaments/:id/announcements': {
    summary:
      'Announcements, newest first: for staff those to groups that they reach, and for an entrant those meant for them',
    params: inTournament,
    query: z.object(paging),
    data: z.object({
      announcements: z.array(announcement),
      nextCursor,
    }),
  },
  'GET /notifications': {
    summary: "The caller's notifications, newest first",
    query: z.object(paging),
    data: z.object({ notifications: z.array(notification), unread: z.int(), nextCursor }),
  },
  'GET /notifications/unread': {
    summary: "How many of the caller's notifications are unread",
    data: z.object({ unread: z.int() }),
  },
  'PUT /notifications/read': {
    summary: 'Mark a notification as read, and all before it',
    body: z.object({
      upTo: z
        .string()
        .regex(/^\d{1,15}$/, 'upTo must be the _id of a notification')
        .transform(Number),
    }),
    data: done,
  },
  'GET /notifications/events': {
    summary: 'Server-sent events: `notifications` when one comes or is read, `team` after a change to a team of theirs',
    produces: 'text/event-stream',
  },
} satisfies Calls

import { z } from 'zod'
import type { Calls } from './call.ts'
import { done, instant, nextCursor, paging } from './fields.ts'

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
] as const

export const notification = z.object({
  _id: z.string(),
  kind: z.enum(NOTIFICATION_KINDS),
  text: z.string(),
  path: z.string().describe('The page that it leads to'),
  createdAt: instant,
  readAt: instant.nullable(),
})

export const notificationCalls = {
  'GET /notifications': {
    summary: "The caller's notifications, newest first",
    query: z.object(paging),
    data: z.object({ notifications: z.array(notification), unread: z.int(), nextCursor }),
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

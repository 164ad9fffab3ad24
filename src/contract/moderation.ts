import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { CONTENT_PARTS, SUBJECT_KINDS } from '#rules/moderation.ts'
import type { Calls } from './call.ts'
import { done, ID, instant, line, nextCursor, oneOf, optionalLine, paging, reason } from './fields.ts'
import { words } from './words.ts'

export const complaintInput = z.object({
  part: oneOf(msg('What is wrong'), CONTENT_PARTS, msg('Choose what is wrong')),
  note: optionalLine(msg('Details'), 300),
})

const ofSubject = z.object({
  kind: oneOf('kind', SUBJECT_KINDS),
  id: z.string().regex(ID, 'That is not an id'),
})

const part = z.enum(CONTENT_PARTS)
const kind = z.enum(SUBJECT_KINDS)

export const ownComplaint = z.object({ kind, subjectId: z.string(), part, note: z.string(), createdAt: instant })

const content = z
  .object({
    _id: z.string(),
    kind,
    title: words,
    path: z.string().nullable().describe('Its page. Null once it has been deleted'),
    items: z.array(
      z.object({
        key: z.string().describe('Changes with the value, so that a removal takes only what was seen'),
        part,
        label: words,
        value: z.string().describe("The text, or a picture's address"),
        standIn: z.string().optional().describe("What takes the place of a sponsor's name"),
      }),
    ),
    complaintCount: z.int(),
    complaints: z
      .array(z.object({ _id: z.string(), part, note: z.string(), by: z.string(), createdAt: instant }))
      .describe('The latest 10 that wait'),
  })
  .meta({ id: 'Content' })

export const moderationCalls = {
  'POST /content/:kind/:id/complaints': {
    summary: 'Report a name, a picture, a text or a board post to the operator. Sent again, it is still one report',
    params: ofSubject,
    body: complaintInput,
    data: done,
  },
  'GET /operator/complaints': {
    summary: 'What has been reported, the longest waiting first',
    query: z.object(paging),
    data: z.object({ subjects: z.array(content), nextCursor }),
  },
  'GET /operator/content/:kind/:id': {
    summary: 'All that can be removed from a player, a team, an organization, a tournament, a series or a season',
    params: ofSubject,
    data: content,
  },
  'DELETE /operator/content/:kind/:id/items/:key': {
    summary: 'Remove one of those wherever its owner shows it, tell the owner, and close the reports of that part',
    params: ofSubject.extend({ key: line('key', 64) }),
    body: z.object({ reason }),
    data: done,
  },
  'DELETE /operator/content/:kind/:id/complaints': {
    summary: 'Dismiss its reports',
    params: ofSubject,
    data: done,
  },
} satisfies Calls

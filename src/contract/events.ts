import { z } from 'zod'
import type { IdKind } from '#rules/ids.ts'
import type { Calls } from './call.ts'
import { id } from './fields.ts'
import { MOST_FOLLOWED } from './live.ts'

function ids<Kind extends IdKind>(kind: Kind) {
  const list = z.array(id(kind)).max(MOST_FOLLOWED, `A stream follows at most ${MOST_FOLLOWED} of each kind`)
  return z
    .string()
    .transform((text) => text.split(','))
    .pipe(list)
    .optional()
    .describe('Ids, separated by commas')
}

export const eventCalls = {
  'GET /events': {
    summary: "Server-sent events about what the query names, and with a token the caller's own",
    query: z.object({
      tournaments: ids('tournament'),
      groups: ids('group'),
      everyGroupOf: ids('tournament'),
      entries: ids('entry'),
    }),
    produces: 'text/event-stream',
  },
} satisfies Calls

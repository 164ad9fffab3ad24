import { z } from 'zod'
import type { Calls } from './call.ts'
import { effects, instant, nextCursor, paging } from './fields.ts'
import { tournamentFields } from './tournament-input.ts'
import { inTournament, tournament } from './tournaments.ts'
import { words } from './words.ts'

type Optional<Field> = z.ZodOptional<Field extends z.ZodDefault<infer Inner> ? Inner : Extract<Field, z.ZodType>>

/** A field that is left out stays as it is, so none may fill in its default. */
function withoutDefaults<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const fields = Object.entries(shape).map(([name, field]) => {
    const optional = z.optional(field instanceof z.ZodDefault ? field.unwrap() : field)
    return [name, field.description ? optional.describe(field.description) : optional]
  })
  return Object.fromEntries(fields) as { [Name in keyof Shape]: Optional<Shape[Name]> }
}

const moveMatches = z
  .boolean('moveMatches must be true or false')
  .default(false)
  .describe('Matches without a result move as the start does')

export const amendmentInput = z.object({ ...withoutDefaults(tournamentFields.shape), moveMatches })
export type Amendment = Partial<z.output<typeof amendmentInput>>

const datesInput = tournamentFields
  .pick({
    registrationStartDate: true,
    registrationStartTime: true,
    registrationEndDate: true,
    registrationEndTime: true,
    scheduledDate: true,
    scheduledTime: true,
  })
  .extend({ moveMatches })

export const amendmentCalls = {
  'PUT /tournaments/:id/dates': {
    summary: 'Move a published tournament, at any time before its end. The times are read in its timeZone',
    params: inTournament,
    body: datesInput,
    data: tournament,
  },
  'POST /tournaments/:id/amendments': {
    summary: 'Change the given fields of a draft or a published tournament, and no others. Null clears one',
    params: inTournament,
    body: amendmentInput,
    data: tournament,
  },
  'POST /tournaments/:id/amendment-preview': {
    summary: 'What that would change, and what would follow from it. It refuses alike, and saves nothing',
    params: inTournament,
    body: amendmentInput,
    data: z.object({ effects }),
  },
  'GET /tournaments/:id/amendments': {
    summary: 'What has changed since a tournament was published, newest first',
    params: inTournament,
    query: z.object(paging),
    data: z.object({
      amendments: z.array(z.object({ _id: z.string(), changes: z.array(words), createdAt: instant })),
      nextCursor,
    }),
  },
} satisfies Calls

import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { DAY_MINUTES } from '#rules/schedule.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, effects, id, instantInput, wholeNumber } from './fields.ts'
import { ownLobbies } from './referees.ts'
import { inStage } from './tournaments.ts'
import { words } from './words.ts'

export const shiftInput = z.object({
  minutes: wholeNumber(msg('Minutes'), -DAY_MINUTES, 30 * DAY_MINUTES).refine(
    Boolean,
    fault('Give the minutes to move by'),
  ),
  groupId: id('group').optional(),
  ownLobbies,
  from: instantInput(msg('The first start to move')).nullish(),
  after: wholeNumber('after', 0, 2 ** 31 - 1)
    .optional()
    .describe(
      'The number of the latest shift that this one is meant to add to, or 0 for none. A match that a later shift moved in the last 5 minutes stays. Without it, only a match that someone else has just moved by the same minutes stays',
    ),
})

const outcome = z.object({
  moved: z.int().describe('How many matches'),
  earlier: z
    .object({ number: z.int().describe('Send it as `after` to move them again'), text: words })
    .nullable()
    .describe('The shift that has just moved some of these matches, and who made it when'),
})

export const shiftCalls = {
  'POST /stages/:id/shift': {
    summary: "Move the matches that have no result, with their release times. A referee's call moves their own lobbies",
    params: inStage,
    body: shiftInput,
    data: done.extend(outcome.shape),
  },
  'POST /stages/:id/shift-preview': {
    summary: 'Say what that shift would do. Saves nothing',
    params: inStage,
    body: shiftInput,
    data: outcome.extend({
      effects,
      doubts: z.array(words).describe('What `askFirst` would ask about the new times and their rooms'),
    }),
  },
} satisfies Calls

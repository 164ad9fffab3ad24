import { z } from 'zod'
import { answer, entryCodeInput } from './admission.ts'
import { banTerms } from './bans.ts'
import type { Calls } from './call.ts'
import { entryCalls, ownEntry } from './entries.ts'
import { id } from './fields.ts'
import { takesImage } from './images.ts'
import { inTournament } from './tournaments.ts'

const publicList = entryCalls['GET /tournaments/:id/entries']

const entryWithForm = publicList.data.shape.entries.element.extend({
  players: ownEntry.shape.players,
  phone: z.string().nullable().describe('Of whoever entered it, or as the staff gave it'),
  email: z.string().nullable().describe('Likewise'),
  answers: z.array(answer),
  ban: banTerms.nullable().describe('A ban from this tournament that follows its team or one of its players'),
})

export const answerCalls = {
  'GET /tournaments/:id/entry-forms': {
    ...publicList,
    summary: "A tournament's entries, each with its players, its answers and its captain's contact",
    data: publicList.data.extend({ entries: z.array(entryWithForm) }),
  },
  'GET /tournaments/:id/entry-code': {
    summary: 'The code that entrants must give, if there is one',
    params: inTournament,
    data: z.object({ entryCode: z.string().nullable() }),
  },
  'PUT /tournaments/:id/entry-code': {
    summary: 'Change the code of a tournament that has one. Those who have entered stay',
    params: inTournament,
    body: entryCodeInput,
    data: z.object({ entryCode: z.string() }),
  },
  'POST /tournaments/:id/answer-images': {
    ...takesImage("a picture that answers a question of the tournament, for its admins' eyes only"),
    params: inTournament,
    data: z.object({ _id: id('answerImage').describe('Give it in `answers`, within a day') }),
  },
  'GET /answer-images/:id': {
    summary: 'A picture that an entry gave as an answer, until 30 days after its tournament',
    params: z.object({ id: id('answerImage') }),
    produces: 'image/webp',
  },
} satisfies Calls

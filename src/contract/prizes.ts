import { z } from 'zod'
import { PAN } from '#rules/business.ts'
import { msg } from '#rules/messages.ts'
import { cleanPaste } from '#rules/names.ts'
import { MOST_AWARDS } from '#rules/prizes.ts'
import { TO_CORRECT_RESULTS } from '#rules/shown-reasons.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import {
  done,
  effects,
  id,
  identifier,
  instant,
  instantInput,
  line,
  nextCursor,
  oneOf,
  optionalLine,
  paging,
  reason,
} from './fields.ts'
import { transferReference } from './ledger.ts'
import { paise } from './paise.ts'
import { awardName, prize, prizeRank } from './prize-input.ts'
import { sheetFormat } from './reports.ts'
import { distinct } from './tournament-input.ts'
import { inTournament, tournament, tournamentBrief } from './tournaments.ts'
import { words } from './words.ts'

export const PAYOUT_STATUSES = ['owed', 'sent', 'confirmed', 'disputed'] as const

export const upiInput = z.object({
  upiId: line(msg('UPI id'), 100)
    .overwrite((text) => cleanPaste(text).toLowerCase())
    .regex(/^[a-z\d][\w.-]+@[a-z][a-z\d]+$/, fault('A UPI id is like name@bank, with no dot after the @')),
})

export const panInput = z.object({
  pan: identifier('PAN', PAN, msg('A PAN is 5 letters, 4 digits and a letter, like ABCPE1234F')),
  nameOnPan: line(msg('Name on the PAN card'), 100),
})
export type PanCard = z.output<typeof panInput>

export const transferInput = z.object({
  reference: transferReference,
  withheld: paise(msg('Tax withheld')).default(0),
  paidTo: upiInput.shape.upiId
    .optional()
    .describe("The UPI id that you paid: upiId or one of earlierUpiIds. By default upiId, or a corrected record's own"),
})

const mvp = z.object({
  entryId: id('entry'),
  userId: id('user').nullish().describe("One of its line-up. Without it the prize goes to the entry's leader"),
})

const choices = z.object({
  mvp: mvp
    .nullish()
    .describe(
      'By default whoever was named before a reopening, the player with most kills in the last stage, or the entry. Head to head has no kills, so name one, or give null for nobody',
    ),
  awards: z
    .array(mvp.extend({ name: awardName, entryId: id('entry').nullable().describe('Null gives it to nobody') }))
    .max(MOST_AWARDS, fault('There can be at most {most} awards', { most: MOST_AWARDS }))
    .refine((awards) => distinct(awards.map(({ name }) => name.toLowerCase())), fault('An award is given twice'))
    .optional()
    .describe('One for each named award, unless it stays with whoever had it before a reopening'),
})

const shared = z
  .boolean()
  .describe("An equal part of the prizes of the places that an elimination's shared rank covers")

export const payout = z
  .object({
    _id: id('payout'),
    tournament: tournamentBrief,
    rank: prizeRank,
    awardName: z.string().nullable().describe('Set where the rank is award'),
    shared,
    entryId: id('entry'),
    name: z.string(),
    payeeId: id('user').nullable().describe('Null for an invited team, which has no account to confirm with'),
    gross: z.int().describe('What this transfer is for: the prize, less paidBefore'),
    paidBefore: z.int().describe('What the winner had been sent before a reopening, and keeps as part of this prize'),
    overpaid: z.int().describe('What the winner was sent here beyond the prizes that they hold since a reopening'),
    holdsInstead: z
      .array(prize.extend({ shared: shared.optional() }))
      .nullable()
      .describe('Set once this was sent and its prize has gone to another: what the winner holds now'),
    withheld: z.int(),
    net: z.int(),
    taxPercent: z.int().describe('The rate at which this site suggests withholding tax, or 0 if it suggests none'),
    suggestedWithheld: z.int().describe('For the next transfer. Nothing is withheld unless the transfer says so'),
    panAskedAt: instant.nullable().describe("When the organizer asked for the winner's PAN"),
    pan: z.string().nullable().describe("For the winner and the organization's admins. Always null for the operator"),
    nameOnPan: z.string().nullable(),
    status: z.enum([...PAYOUT_STATUSES, 'on_hold']).describe('on_hold is owed, in a tournament that is reopened'),
    upiId: z.string().nullable().describe('Where the winner asks for it to be sent'),
    earlierUpiIds: z.array(z.string()).describe('Those that the winner gave before, the latest first'),
    paidTo: z.string().nullable().describe('The UPI id to which the recorded transfer went'),
    upiNote: z.string().describe('For the transfer. Always in English, since UPI apps take only Latin letters'),
    reference: z.string().nullable(),
    sentAt: instant.nullable(),
    disputedBecause: z.string().nullable(),
  })
  .meta({ id: 'Payout' })

const payouts = z.object({ payouts: z.array(payout), nextCursor })
const params = z.object({ id: id('payout') })

export const prizeCalls = {
  'GET /tournaments/:id/awards': {
    summary: 'Who would win each place if the tournament ended now, and who may be named for the others, best first',
    params: inTournament,
    query: z.object({
      search: optionalLine(msg('Search text'), 60).describe(
        'Keeps the candidates of the teams with this in their name',
      ),
    }),
    data: z.object({
      places: z.array(z.object({ rank: prizeRank, shared, amount: z.int(), entryId: id('entry'), name: z.string() })),
      toName: z.array(prize.extend({ byDefault: mvp.nullable() })).describe('The MVP and the awards'),
      mvpCandidates: z.array(mvp.extend({ name: words })),
      moreCandidates: z.boolean().describe('Whether some teams are left out, which a search finds'),
      disputesCloseAt: instant.nullable().describe('Set while a result can still be disputed'),
    }),
  },
  'POST /tournaments/:id/awards': {
    summary: 'How finishing with these choices would change the prizes since the last finish. It changes nothing',
    params: inTournament,
    body: choices,
    data: z.object({ effects }),
  },
  'POST /tournaments/:id/complete': {
    summary: 'End a tournament whose every match has a result. Results are final, and its prizes become payouts owed',
    params: inTournament,
    body: choices.extend({
      disputesCloseAt: instantInput('disputesCloseAt')
        .nullish()
        .describe('Refuses the finish if a result can be disputed after this instant, or with null at all'),
    }),
    data: tournament,
  },
  'GET /tournaments/:id/reopening': {
    summary: 'What reopening a finished tournament would do',
    params: inTournament,
    data: z.object({ effects }),
  },
  'POST /tournaments/:id/reopening': {
    summary: 'Take a finish back, for corrections. A free scrim gets 12 more hours, within 7 days of its start',
    params: inTournament,
    body: z.object({
      reason: reason.default(TO_CORRECT_RESULTS).describe('Public, and told to the entrants'),
    }),
    data: done,
  },
  'GET /tournaments/:id/payouts': {
    summary: "A finished tournament's payouts",
    params: inTournament,
    query: z.object(paging),
    data: payouts.extend({
      totals: z.object({ unsent: z.int(), sent: z.int(), overpaid: z.int() }).describe('Of all pages, before tax'),
    }),
  },
  'GET /tournaments/:id/exports/prizes': {
    summary: 'The payouts for a spreadsheet, each with its PAN and its gross, withheld and net in rupees',
    params: inTournament,
    query: z.object({ format: sheetFormat }),
    produces: 'application/octet-stream',
  },
  'POST /tournaments/:id/pan-requests': {
    summary: 'Ask the winners who have an account for their PANs. Nobody is asked twice',
    params: inTournament,
    body: z.object({ payoutId: id('payout').optional().describe('Asks only its winner') }),
    data: z.object({ asked: z.int() }),
  },
  'GET /payouts': {
    summary: "The caller's prizes, newest first",
    query: z.object({
      only: oneOf('only', ['without_upi_id', 'to_answer'])
        .optional()
        .describe(
          'without_upi_id: those that wait only for one, and so are not on hold. to_answer: those, and any without the PAN that was asked for in the last 30 days',
        ),
      ...paging,
    }),
    data: payouts,
  },
  'PUT /payouts/:id/upi': { summary: 'Say where a prize is to be sent', params, body: upiInput, data: payout },
  'PUT /payouts/:id/pan': {
    summary: "Give the PAN that the organizer has asked for, for all the caller's prizes in that tournament",
    params,
    body: panInput,
    data: payout,
  },
  'PUT /payouts/:id/transfer': {
    summary: 'Record the transfer of a prize, or correct the record until the winner confirms',
    params,
    body: transferInput.extend({
      replaces: transferReference
        .nullish()
        .describe('The reference that you saw, or null for none. Refuses if another has been recorded since'),
    }),
    data: payout,
  },
  'POST /payouts/:id/confirmation': { summary: 'Confirm that a prize has arrived', params, data: payout },
  'POST /payouts/:id/dispute': {
    summary: 'Say that a prize has not arrived, or not in full',
    params,
    body: z.object({ reason }),
    data: payout,
  },
} satisfies Calls

import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { asFault, fault } from './faults.ts'
import { id, line, nextCursor, optionalLine, paging } from './fields.ts'
import { inTournament, tournamentBrief } from './tournaments.ts'

export const transferReference = line(msg('Transfer reference'), 60)
const ENTER_ACCOUNT_ENDING = msg('Enter the last 4 digits of the account')

export const settlementInput = z.object({
  amount: z
    .int32(fault('Amount must be a whole number of paise, under ₹2 crore'))
    .refine((amount) => amount !== 0, fault('Enter the amount'))
    .describe('Below 0 for what the organization has paid back'),
  reference: transferReference,
  accountEnding: line(msg('Last 4 digits'), 4, ENTER_ACCOUNT_ENDING)
    .regex(/^\d{4}$/, asFault(ENTER_ACCOUNT_ENDING))
    .optional()
    .describe("Of the account that was paid, which the organization's bank details may no longer name"),
})

const books = z
  .object({
    collected: z.int(),
    refunded: z.int(),
    refunding: z.int().describe('Owed to players, and not yet sent by the gateway'),
    gatewayFees: z.int(),
    chargedBack: z.int().describe('Taken by lost chargebacks'),
    settled: z.int(),
    owed: z
      .int()
      .describe(
        'To the organization: collected, less the other five. Fees on refunds and chargebacks can take it below 0',
      ),
    held: z.int().describe('What undecided chargebacks may yet take. So much of what is owed cannot be settled'),
    paidEntries: z.int(),
    paidForSlots: z.int().describe('By those entries, which is what a cancellation refunds'),
  })
  .meta({ id: 'Books' })

export const ledgerCalls = {
  'GET /tournaments/:id/books': { summary: "The sums of a tournament's ledger", params: inTournament, data: books },
  'GET /operator/tournaments': {
    summary: 'Published tournaments with their books, those that are over and owed money first',
    query: z.object({ search: optionalLine(msg('Search text'), 80), ...paging }),
    data: z.object({
      tournaments: z.array(
        tournamentBrief.extend({
          organizationId: id('organization'),
          organizationName: z.string(),
          featured: z.boolean(),
          unlisted: z.boolean(),
          books,
          unconfirmedPrizes: z.int(),
          mismatches: z.int(),
        }),
      ),
      nextCursor,
    }),
  },
  'POST /tournaments/:id/settlements': {
    summary: 'Record a transfer between the operator and the organization, once the tournament is over',
    params: inTournament,
    body: settlementInput,
    data: books,
  },
  'GET /ledger.csv': {
    summary: "A tournament's ledger, or for the operator the whole site's, with amounts in rupees",
    query: z.object({ tournamentId: id('tournament').optional() }),
    produces: 'text/csv',
  },
} satisfies Calls

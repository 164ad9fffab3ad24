import { z } from 'zod'
import { PROFILE_GAMES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { chargeback } from './chargebacks.ts'
import { fault } from './faults.ts'
import { clearable, done, ID, id, instant, line, nextCursor, oneOf, optionalLine, paging, reason } from './fields.ts'
import { transferReference } from './ledger.ts'
import { inOrganization, paidEntry, shownBankDetails } from './organizations.ts'
import { inPayment, refundWaitsFor } from './payments.ts'
import { payout } from './prizes.ts'
import { publicPlayer } from './profiles.ts'
import { inTournament } from './tournaments.ts'
import { words } from './words.ts'

const DAY_FAULT = fault('Last day must be a date from 2000 to 2999, such as 2027-03-31')

export const approvalInput = z.object({
  registrationReference: line(msg('Registration reference'), 100),
  games: z
    .array(oneOf(msg('Game'), TOURNAMENT_GAMES), 'Games must be a list')
    .min(1, fault('Choose at least one game'))
    .transform((chosen) => TOURNAMENT_GAMES.filter((game) => chosen.includes(game)))
    .nullish()
    .describe('Null for every game'),
  lastDay: clearable(z.iso.date(DAY_FAULT).regex(/^2/, DAY_FAULT)).describe('In Indian time. Null for no end'),
})

export const refundTransferInput = z.object({
  amount: z
    .int(fault('Amount must be a whole number of paise'))
    .positive(fault('Enter the amount'))
    .optional()
    .describe('What you have paid. By default the whole refund'),
  reference: transferReference,
})

const failingRefund = z.object({
  paymentId: z.string(),
  amount: z.int().describe('What the payer has yet to get'),
  tournamentName: z.string(),
  entryName: z.string(),
  reason: words,
  gaveUp: z.boolean(),
  waitsFor: refundWaitsFor,
  chargedBack: z
    .boolean()
    .describe('The payment has a chargeback that is undecided, or a loss that `amount` does not count'),
  createdAt: instant,
})

const inAccount = z.object({ id: id('user') })

export const operatorCalls = {
  'GET /operator/organizations': {
    summary: 'Organizations, newest first',
    query: z.object({ search: optionalLine(msg('Search text'), 80), ...paging }),
    data: z.object({
      organizations: z.array(
        z.object({
          _id: id('organization'),
          name: z.string(),
          slug: z.string(),
          logoUrl: z.string().nullable(),
          registrationReference: z.string().nullable().describe('Set until paid entry is turned off'),
          paidEntry,
          hasBankDetails: z.boolean(),
        }),
      ),
      nextCursor,
    }),
  },
  'PUT /operator/organizations/:id/paid-entry': {
    summary: 'Turn paid entry on, or change it. What is left out stays as recorded: at first, every game and no end',
    params: inOrganization,
    body: approvalInput,
    data: done,
  },
  'DELETE /operator/organizations/:id/paid-entry': {
    summary: 'Turn it off, which also stops new orders for its published tournaments',
    params: inOrganization,
    data: done,
  },
  'GET /operator/organizations/:id/bank': {
    summary: 'The whole bank details, for a settlement. Looking is logged',
    params: inOrganization,
    data: shownBankDetails,
  },
  'PUT /operator/featured/:id': {
    summary: 'Feature a tournament, in place of any other',
    params: inTournament,
    data: done,
  },
  'DELETE /operator/featured/:id': { summary: 'Stop featuring it', params: inTournament, data: done },
  'GET /operator/accounts': {
    summary: 'Up to 20 accounts by username, email, phone or Assemble UID. Without a search, the latest 100 suspended',
    query: z.object({ search: optionalLine(msg('Search text'), 254) }),
    data: z.array(
      publicPlayer.extend({
        email: z.string().nullable(),
        isOperator: z.boolean(),
        suspendedBecause: z.string().nullable(),
        age: z.int().nullable(),
        minorUntil: instant.nullable().describe('Until then it needs a guardian, since it once gave an age under 18'),
        uids: z.array(z.object({ game: z.enum(PROFILE_GAMES), uid: z.string(), uidLocked: z.boolean() })),
      }),
    ),
  },
  'PUT /operator/accounts/:id/suspension': {
    summary: 'Sign an account out everywhere, and keep it out',
    params: inAccount,
    body: z.object({ reason }),
    data: done,
  },
  'DELETE /operator/accounts/:id/suspension': { summary: 'Let it in again', params: inAccount, data: done },
  'DELETE /operator/accounts/:id/minority': {
    summary: 'Accept the adult age of a player who once gave one under 18',
    params: inAccount,
    data: done,
  },
  'DELETE /operator/accounts/:id/uid-locks/:game': {
    summary: 'Let a player change a game UID once',
    params: inAccount.extend({ game: z.enum(PROFILE_GAMES) }),
    data: done,
  },
  'GET /operator/failures': {
    summary:
      'Up to 100 each of failing refunds, failing jobs, orders that differ from the gateway, disputed prizes, and undecided chargebacks',
    data: z.object({
      refunds: z.array(failingRefund),
      refundTotals: z.object({
        failing: z.int(),
        retriable: z.int().describe('All but those that an operator has stopped'),
        shortBalance: z
          .object({ refunds: z.int(), amount: z.int() })
          .nullable()
          .describe("What the gateway's balance has to cover, while it is too low"),
      }),
      jobs: z.array(
        z.object({
          _id: z.string(),
          name: z.string(),
          tries: z.int(),
          reason: z.string(),
          gaveUp: z.boolean(),
          createdAt: instant,
        }),
      ),
      mismatches: z.array(
        z.object({ _id: id('order'), text: words, tournamentName: z.string(), entryName: z.string() }),
      ),
      disputes: z.array(payout),
      chargebacks: z.array(chargeback),
    }),
  },
  'GET /operator/refunds': {
    summary: 'Failing refunds, by entry, tournament or payment id. Stopped ones come first, and then failed ones',
    query: z.object({ search: optionalLine(msg('Search text'), 80), ...paging }),
    data: z.object({ refunds: z.array(failingRefund), nextCursor }),
  },
  'POST /operator/refunds/retry': { summary: 'Try every failing refund now, except stopped ones', data: done },
  'POST /operator/refunds/:paymentId/stop': {
    summary: 'Keep the gateway from sending a refund, in order to pay it another way. Pay only if this succeeds',
    params: inPayment,
    body: z.object({
      amount: z
        .int(fault('Amount must be a whole number of paise'))
        .optional()
        .describe('What you will pay, as listed. By default the whole refund'),
    }),
    data: done,
  },
  'DELETE /operator/refunds/:paymentId/stop': {
    summary: 'Let the gateway send a stopped refund that nobody has paid',
    params: inPayment,
    data: done,
  },
  'PUT /operator/refunds/:paymentId/transfer': {
    summary: 'Record that a stopped refund was paid another way',
    params: inPayment,
    body: refundTransferInput,
    data: done,
  },
  'POST /operator/refunds/:paymentId/retry': { summary: 'Try a failing refund now', params: inPayment, data: done },
  'POST /operator/jobs/:id/retry': {
    summary: 'Try a failing job now',
    params: z.object({ id: z.string().regex(ID) }),
    data: done,
  },
  'GET /operator/log': {
    summary: 'What operators have done, newest first',
    query: z.object(paging),
    data: z.object({
      actions: z.array(z.object({ _id: z.string(), by: words, text: words, createdAt: instant })),
      nextCursor,
    }),
  },
} satisfies Calls

import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { getTournament, staffOfPart, tournamentStaff } from '#hosting/tournaments/index.ts'
import { type Caller, signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Access } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { previewAwards } from './awards.ts'
import { confirmPayout, disputePayout, giveUpiId, recordTransfer } from './paying.ts'
import { getPayout, listPayouts, prizesOf } from './queries.ts'
import { payouts } from './tables.ts'

const winner: Access<Caller, { params: { id: Id<'payout'> } }> = {
  ...signedIn,
  name: 'the winner of the prize',
  async authorize({ db }, { userId }, { params }) {
    if ((await getPayout(db, params.id)).payeeId !== userId) throw new Refusal('not_yourself')
  },
}

export function prizeRoutes(route: Route, ctx: Context): void {
  route('GET /tournaments/:id/awards', tournamentStaff, async ({ params }) =>
    previewAwards(ctx.db, await getTournament(ctx.db, params.id), ctx.clock()),
  )

  route('GET /tournaments/:id/payouts', tournamentStaff, ({ params, query }) =>
    listPayouts(ctx, eq(payouts.tournamentId, params.id), query),
  )
  route('GET /payouts', signedIn, ({ caller, query }) => prizesOf(ctx, caller.userId, query))

  /** Takes a step, and answers with the payout as it then stands. */
  const taking =
    <Body>(step: (id: Id<'payout'>, body: Body, acting: Context) => Promise<void>) =>
    async ({ params: { id }, body, acting }: { params: { id: Id<'payout'> }; body: Body; acting: Context }) => {
      await step(id, body, acting)
      return onlyRow((await listPayouts(ctx, eq(payouts.id, id), { limit: 1 })).payouts)
    }
  route(
    'PUT /payouts/:id/upi',
    winner,
    taking((id, { upiId }) => giveUpiId(ctx, id, upiId)),
  )
  route(
    'PUT /payouts/:id/transfer',
    staffOfPart(getPayout),
    taking((id, transfer, acting) => recordTransfer(acting, id, transfer)),
  )
  route(
    'POST /payouts/:id/confirmation',
    winner,
    taking((id) => confirmPayout(ctx, id)),
  )
  route(
    'POST /payouts/:id/dispute',
    winner,
    taking((id, { reason }) => disputePayout(ctx, id, reason)),
  )
}

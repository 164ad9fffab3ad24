import { notFound } from '#contract/not-found.ts'
import { getOrganization, readBankDetails } from '#hosting/organizations/index.ts'
import { undecidedChargebacks } from '#money/chargebacks/index.ts'
import { failingRefunds, failingRefundTotals, mismatchedOrders } from '#money/payments/index.ts'
import { disputedPrizes } from '#money/prizes/index.ts'
import { booksOf, recordSettlement } from '#money/settlements/index.ts'
import { type Caller, operatorOnly } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Route } from '#platform/http/router.ts'
import { failingJobs, retryJob } from '#platform/jobs.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { acceptAsAdult, findAccounts, reinstateAccount, suspendAccount, unlockUid } from './accounts.ts'
import { featureTournament, listOrganizations, stopFeaturing } from './hosts.ts'
import { logAsOperator, readLog } from './log.ts'
import { approvePaidEntry, turnPaidEntryOff } from './paid-entry.ts'
import { refundRoutes } from './refund-routes.ts'

export function operatorRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  const asOperator = ({ userId }: Caller, action: (tx: Tx) => Promise<Words>) => logAsOperator(ctx, userId, action)

  route('GET /operator/log', operatorOnly, ({ query }) => readLog(db, query))

  route('GET /operator/organizations', operatorOnly, ({ query }) => listOrganizations(db, query))
  route('PUT /operator/organizations/:id/paid-entry', operatorOnly, ({ caller, params, body }) =>
    asOperator(caller, (tx) => approvePaidEntry(ctx, tx, params.id, body)),
  )
  route('DELETE /operator/organizations/:id/paid-entry', operatorOnly, ({ caller, params }) =>
    asOperator(caller, (tx) => turnPaidEntryOff(ctx, tx, params.id)),
  )
  route('GET /operator/organizations/:id/bank', operatorOnly, async ({ caller, params }) => {
    const bank = await readBankDetails(ctx, params.id)
    if (!bank) throw notFound("organization's bank details")
    await asOperator(caller, async (tx) => {
      const { name } = await getOrganization(tx, params.id)
      return msg('Read the bank details of {name}', { name })
    })
    return bank
  })

  route('PUT /operator/featured/:id', operatorOnly, ({ caller, params }) =>
    asOperator(caller, (tx) => featureTournament(ctx, tx, params.id)),
  )
  route('DELETE /operator/featured/:id', operatorOnly, ({ caller, params }) =>
    asOperator(caller, (tx) => stopFeaturing(tx, params.id)),
  )
  route('POST /tournaments/:id/settlements', operatorOnly, async ({ caller, params, body }) => {
    await asOperator(caller, async (tx) => {
      const { name } = await recordSettlement(ctx, tx, params.id, body)
      const { reference, accountEnding } = body
      const amount = formatMoney(body.amount)
      return accountEnding
        ? msg('Settled {amount} for {name}, as {reference}, to the account ending in {accountEnding}', {
            amount,
            name,
            reference,
            accountEnding,
          })
        : msg('Settled {amount} for {name}, as {reference}', { amount, name, reference })
    })
    return booksOf(db, params.id)
  })

  route('GET /operator/accounts', operatorOnly, ({ query }) => findAccounts(db, query.search))
  route('PUT /operator/accounts/:id/suspension', operatorOnly, ({ caller, params, body }) =>
    asOperator(caller, (tx) => suspendAccount(ctx, tx, params.id, body.reason)),
  )
  route('DELETE /operator/accounts/:id/suspension', operatorOnly, ({ caller, params }) =>
    asOperator(caller, (tx) => reinstateAccount(tx, params.id)),
  )
  route('DELETE /operator/accounts/:id/minority', operatorOnly, ({ caller, params }) =>
    asOperator(caller, (tx) => acceptAsAdult(ctx, tx, params.id)),
  )
  route('DELETE /operator/accounts/:id/uid-locks/:game', operatorOnly, ({ caller, params }) =>
    asOperator(caller, (tx) => unlockUid(ctx, tx, params.id, params.game)),
  )

  route('GET /operator/failures', operatorOnly, async () => ({
    refunds: await failingRefunds(db).limit(100),
    refundTotals: await failingRefundTotals(db),
    jobs: await failingJobs(db),
    mismatches: await mismatchedOrders(db),
    disputes: await disputedPrizes(ctx),
    chargebacks: await undecidedChargebacks(db),
  }))
  refundRoutes(route, ctx)
  route('POST /operator/jobs/:id/retry', operatorOnly, ({ caller, params }) =>
    asOperator(caller, async (tx) => msg('Retried a {job} job', { job: await retryJob(tx, params.id) })),
  )
}

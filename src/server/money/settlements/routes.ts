import { Refusal } from '#contract/refusals.ts'
import { getTournament, staffOf, tournamentStaff } from '#hosting/tournaments/index.ts'
import { type Caller, operatorOnly, orOperator } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Access } from '#platform/http/access.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { booksOf, listBooks } from './balances.ts'
import { ledgerCsv } from './ledger-csv.ts'

const staffOfQueried: Access<Caller, { query: { tournamentId?: Id<'tournament'> } }> = staffOf(({ query }) => {
  if (!query.tournamentId) throw new Refusal('operator_only')
  return query.tournamentId
})

export function settlementRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  route('GET /tournaments/:id/books', orOperator(tournamentStaff), async ({ params }) => {
    const tournament = await getTournament(db, params.id)
    return booksOf(db, tournament.id)
  })

  route('GET /operator/tournaments', operatorOnly, ({ query }) => listBooks(ctx, query))

  route('GET /ledger.csv', orOperator(staffOfQueried), async ({ query, reply }) => {
    const csv = await ledgerCsv(db, query.tournamentId)
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment; filename="ledger.csv"')
    return new Sent(reply.send(csv))
  })
}

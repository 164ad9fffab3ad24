import { countSeats, playersAndStaff, presentEntry } from '#hosting/entries/index.ts'
import { roleIn } from '#hosting/organizations/index.ts'
import { getTournament, presentTournament, staffOf, tournamentStaff } from '#hosting/tournaments/index.ts'
import { orOperator } from '#people/accounts/index.ts'
import { idFromQueryOrBody } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { logAsOperator } from '../operator/index.ts'
import { cancelTournament } from './cancel.ts'
import { checkIn } from './check-in.ts'
import { closeAndDraw } from './close-and-draw.ts'
import { finishTournament } from './finish.ts'
import { publishTournament } from './publish.ts'
import { describeReopening, reopenTournament } from './reopen.ts'

export function lifecycleRoutes(route: Route, ctx: Context): void {
  const present = (id: Id<'tournament'>) => presentTournament(ctx, id, countSeats)

  route('POST /tournaments/:id/publish', tournamentStaff, async ({ acting, params }) => {
    await publishTournament(acting, params.id)
    return present(params.id)
  })

  route('POST /entries/:id/check-in', playersAndStaff, async ({ acting, caller, params }) => {
    await checkIn(acting, caller.userId, params.id)
    return presentEntry(ctx, params.id)
  })

  route(
    'POST /admin/createGroup',
    staffOf((input) => idFromQueryOrBody(input, 'tournamentId')),
    (call) => closeAndDraw(call.acting, idFromQueryOrBody(call, 'tournamentId'), call.body),
  )

  route(
    'POST /tournaments/:id/complete',
    tournamentStaff,
    async ({ acting, params, body }) => {
      await finishTournament(acting, params.id, body)
      return presentTournament(acting, params.id, countSeats)
    },
    ONCE,
  )

  route('GET /tournaments/:id/reopening', tournamentStaff, async ({ params }) => {
    const tournament = await getTournament(ctx.db, params.id)
    return { effects: await describeReopening(ctx.db, tournament, ctx.clock()) }
  })

  route(
    'POST /tournaments/:id/reopening',
    tournamentStaff,
    async ({ acting, params, body }) => ({
      message: await reopenTournament(acting, params.id, body.reason),
    }),
    ONCE,
  )

  route('POST /tournaments/:id/cancel', orOperator(tournamentStaff), async ({ acting, caller, params, body }) => {
    const { id, name, organizationId } = await getTournament(ctx.db, params.id)
    async function cancel(tx: Tx): Promise<Words> {
      await cancelTournament(acting, tx, id, body.reason)
      return msg('Cancelled {tournament}: {reason}', { tournament: name, reason: body.reason })
    }
    const role = await roleIn(ctx.db, organizationId, caller.userId)
    if (role === 'owner' || role === 'admin') await ctx.db.transact(cancel)
    // An operator may cancel for an organization that has gone quiet, and that goes in the operators' log.
    else await logAsOperator(ctx, caller.userId, cancel)
    return present(id)
  })
}

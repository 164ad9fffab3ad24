import { Refusal } from '#contract/refusals.ts'
import { getEntry, leaderIdOf, presentEntry } from '#hosting/entries/index.ts'
import { requireRole } from '#hosting/organizations/index.ts'
import { getTournament, staffOfPart } from '#hosting/tournaments/index.ts'
import { type Caller, signedInOrKey } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { rehearse } from '#platform/db/db.ts'
import type { Access } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { isEliminated } from './leave.ts'
import { rejectEntry } from './take-out.ts'
import { quoteWithdrawal, withdrawEntry } from './withdrawals.ts'

const entryLeader: Access<Caller, { params: { id: Id<'entry'> } }> = {
  ...signedInOrKey,
  name: "the team's leader, or the solo player. For an invited team, the organization's owner and admins",
  async authorize({ db }, { userId }, { params }) {
    const entry = await getEntry(db, params.id)
    if (!entry.registeredBy) {
      const { organizationId } = await getTournament(db, entry.tournamentId)
      return requireRole(db, organizationId, userId)
    }
    if ((await leaderIdOf(db, entry)) !== userId) throw new Refusal(entry.teamId ? 'leader_only' : 'not_yourself')
  },
}

export function withdrawalRoutes(route: Route, ctx: Context): void {
  route('GET /entries/:id/withdrawal', entryLeader, async ({ params }) => {
    const entry = await getEntry(ctx.db, params.id)
    const tournament = await getTournament(ctx.db, entry.tournamentId)
    const quote = await quoteWithdrawal(ctx.db, tournament, entry.id, ctx.clock())
    const eliminated = await isEliminated(ctx.db, entry)
    return eliminated ? { ...quote, eliminated, refund: 0, fullRefundUntil: null } : { ...quote, eliminated }
  })

  route('POST /entries/:id/withdrawal', entryLeader, async ({ acting, params, body }) => {
    await withdrawEntry(acting, params.id, body.refund)
    return presentEntry(ctx, params.id)
  })

  route('POST /entries/:id/rejection', staffOfPart(getEntry), async ({ acting, params, body }) => {
    await rejectEntry(acting, params.id, body.reason, body)
    return { message: msg('Entry rejected') }
  })

  route('POST /entries/:id/rejection-preview', staffOfPart(getEntry), ({ acting, params, body }) =>
    rehearse(ctx.db, (tx) => rejectEntry({ ...acting, db: tx }, params.id, '', body)),
  )
}

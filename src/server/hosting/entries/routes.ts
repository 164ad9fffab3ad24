import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { type Route, SHARED } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { getPublishedTournament, staffOfPart, tournamentStaff, tournamentViewers } from '../tournaments/index.ts'
import { playersAndStaff } from './access.ts'
import { approveEntries } from './approvals.ts'
import { enterTournament } from './entrants.ts'
import { inviteTeams, removeInvitedTeam } from './invite-teams.ts'
import { presentEntry, presentListed, presentOwn } from './present.ts'
import { entriesOf, getEntry, listEntries } from './queries.ts'
import { hasReservedSlot } from './scrim-slots.ts'
import { joinWaitingList } from './seats.ts'

export function entryRoutes(route: Route, ctx: Context): void {
  route(
    'GET /tournaments/:id/entries',
    tournamentViewers,
    async ({ params, query }) => {
      const now = ctx.clock()
      const { rows, ...page } = await listEntries(ctx.db, params.id, query, now)
      return { ...page, entries: rows.map((entry) => presentListed(entry, now)) }
    },
    SHARED,
  )

  route('POST /tournaments/:id/entries', tournamentStaff, async ({ acting, params, body }) => {
    const added = await inviteTeams(acting, params.id, body.teams, body.entersAt)
    return added.map((entry) => presentListed(entry, ctx.clock()))
  })

  route('POST /tournaments/:id/waitlist', signedIn, async ({ caller: { userId }, params, body }) => {
    const entry = await enterTournament(ctx, params.id, { ...body, userId }, (tx, tournament, entrant) =>
      joinWaitingList(ctx, tx, tournament, entrant),
    )
    return presentEntry(ctx, entry.id)
  })

  route('GET /tournaments/:id/reserved-slot', signedIn, async ({ caller, params, query }) => {
    const tournament = await getPublishedTournament(ctx.db, params.id)
    const claimant = { teamId: query.teamId ?? null, registeredBy: caller.userId }
    return { reserved: await hasReservedSlot(ctx.db, tournament, claimant, ctx.clock()) }
  })

  route('POST /tournaments/:id/approvals', tournamentStaff, async ({ acting, params, body }) => {
    const approved = await approveEntries(acting, params.id, body.entryIds)
    return { message: msg('{count, plural, one {# entry} other {# entries}} approved', { count: approved }) }
  })

  route('GET /entries/:id', playersAndStaff, ({ params }) => presentEntry(ctx, params.id))

  route('DELETE /entries/:id', staffOfPart(getEntry), async ({ acting, params }) => {
    await removeInvitedTeam(acting, params.id)
    return { message: msg('Team removed') }
  })

  route('GET /entries', signedIn, async ({ caller, query }) => {
    const { rows, nextCursor } = await entriesOf(ctx.db, caller.userId, query, ctx.clock())
    return { entries: await presentOwn(ctx, rows), nextCursor }
  })
}

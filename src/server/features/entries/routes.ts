import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { signedIn } from '../accounts/index.ts'
import { staffOfPart, tournamentStaff, tournamentViewers } from '../tournaments/index.ts'
import { inviteTeams, removeInvitedTeam } from './invite-teams.ts'
import { presentListed, presentOwn } from './present.ts'
import { entriesOf, getEntry, listEntries } from './queries.ts'

export function entryRoutes(route: Route, ctx: Context): void {
  route('GET /tournaments/:id/entries', tournamentViewers, async ({ params, query }) => {
    const now = ctx.clock()
    const { rows, ...page } = await listEntries(ctx.db, params.id, query, now)
    return { ...page, entries: rows.map((entry) => presentListed(entry, now)) }
  })

  route('POST /tournaments/:id/entries', tournamentStaff, async ({ params, body }) => {
    const added = await inviteTeams(
      ctx,
      params.id,
      body.teams.map(({ name }) => name),
    )
    return added.map((entry) => presentListed(entry, ctx.clock()))
  })

  route('DELETE /entries/:id', staffOfPart(getEntry), async ({ params }) => {
    await removeInvitedTeam(ctx, params.id)
    return { message: 'Team removed' }
  })

  route('GET /entries', signedIn, async ({ caller, query }) => {
    const { rows, nextCursor } = await entriesOf(ctx.db, caller.userId, query, ctx.clock())
    return { entries: await presentOwn(ctx, rows), nextCursor }
  })
}

import { notFound } from '#contract/not-found.ts'
import { anyoneKnownIfSignedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { EventStreams } from '#platform/http/event-streams.ts'
import { ONCE, type Route, Sent, SHARED } from '#platform/http/router.ts'
import { sharedReads } from '#platform/share-read.ts'
import { isStaff, organizationStaff } from '../organizations/index.ts'
import { tournamentViewers } from './access.ts'
import { createTournament } from './drafts.ts'
import { presentListed, presentTournament, type SeatCounter } from './present.ts'
import { featuredTournaments, getPublishedTournament, type HostedTournament, listTournaments } from './queries.ts'

export function tournamentRoutes(route: Route, ctx: Context, countSeats: SeatCounter, streams: EventStreams): void {
  const share = sharedReads(ctx)

  async function presentRows(rows: HostedTournament[], now: Date) {
    const ids = rows.map(({ id }) => id)
    const seats = await countSeats(ctx.db, ids, now)
    return rows.map((row) => presentListed(row, now, seats.get(row.id)))
  }

  route(
    'POST /admin/createTournament',
    organizationStaff(({ body }) => body.organizationId),
    async ({ acting, body }) => {
      const id = await createTournament(acting, body.organizationId, body)
      return presentTournament(acting, id, countSeats)
    },
    ONCE,
  )

  // As `tournamentViewers`, but from the one read that the answer needs.
  const viewers = { ...anyoneKnownIfSignedIn, name: tournamentViewers.name }
  route('GET /tournaments/:id', viewers, async ({ caller, params: { id } }) => {
    const tournament = await share(`whole ${id}`, () => presentTournament(ctx, id, countSeats))
    const isHidden =
      tournament.status === 'draft' && !(await isStaff(ctx.db, tournament.organizationId, caller?.userId))
    if (isHidden) throw notFound('tournament')
    return tournament
  })

  route('GET /admin/getTournamentMatches', anyoneKnownIfSignedIn, async ({ caller, query, request }) => {
    const forStaff = query.organizationId ? await isStaff(ctx.db, query.organizationId, caller?.userId) : false
    return share(`${request.url} ${forStaff}`, async () => {
      const now = ctx.clock()
      const { rows, ...page } = await listTournaments(ctx.db, { ...query, forStaff }, now)
      return { ...page, matches: await presentRows(rows, now) }
    })
  })

  route(
    'GET /featured-tournament',
    anyone,
    async () => {
      const rows = await featuredTournaments(ctx.db, ctx.clock())
      const [featured] = await presentRows(rows, ctx.clock())
      return featured ?? null
    },
    SHARED,
  )

  route('GET /tournaments/:id/events', anyone, async ({ params, reply }) => {
    await getPublishedTournament(ctx.db, params.id)
    return new Sent(streams.openAsReleased(reply, { tournaments: [params.id], everyGroupOf: [params.id] }))
  })
}

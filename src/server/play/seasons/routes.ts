import { eq } from 'drizzle-orm'
import { isStaff, organizationAdmins, organizationStaff } from '#hosting/organizations/index.ts'
import { anyoneKnownIfSignedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { rehearse } from '#platform/db/db.ts'
import { anyone } from '#platform/http/access.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { countSeries, countTournament, stopCountingSeries, stopCountingTournament } from './choose-events.ts'
import { inviteBest } from './invite-best.ts'
import { seasonTable } from './kept-tables.ts'
import { mergeTeams, splitTeam } from './merge-and-split.ts'
import { presentStandings, presentTeam } from './present-table.ts'
import { getSeason, presentSeason, seasonsWhere } from './queries.ts'
import { changeSeason, createSeason, removeSeason } from './seasons.ts'
import { seasons } from './tables.ts'
import { seasonLeaders } from './top-players.ts'

const seasonStaff = organizationStaff(async ({ params }: { params: { id: Id<'season'> } }, db) => {
  const season = await getSeason(db, params.id)
  return season.organizationId
})

async function presentToStaff(ctx: Context, id: Id<'season'>) {
  return presentSeason(ctx, await getSeason(ctx.db, id), { forStaff: true })
}

export function seasonRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  route(
    'POST /organizations/:id/seasons',
    organizationAdmins,
    async ({ acting, params, body }) => presentToStaff(acting, await createSeason(acting, params.id, body)),
    ONCE,
  )
  route('GET /organizations/:id/seasons', anyone, async ({ params }) =>
    seasonsWhere(db, eq(seasons.organizationId, params.id)),
  )
  route('GET /seasons/:id', anyoneKnownIfSignedIn, async ({ caller, params }) => {
    const season = await getSeason(db, params.id)
    const forStaff = await isStaff(db, season.organizationId, caller?.userId)
    return presentSeason(ctx, season, { forStaff })
  })
  route('PUT /seasons/:id', seasonStaff, async ({ acting, params, body }) => {
    await changeSeason(acting, params.id, body)
    return presentToStaff(ctx, params.id)
  })
  route('DELETE /seasons/:id', seasonStaff, async ({ acting, params }) => {
    await removeSeason(acting, params.id)
    return { message: msg('The season is removed') }
  })

  route('PUT /seasons/:id/tournaments/:tournamentId', seasonStaff, async ({ acting, params, body }) => {
    await countTournament(acting, params.id, params.tournamentId, body.weight)
    return presentToStaff(ctx, params.id)
  })
  route('DELETE /seasons/:id/tournaments/:tournamentId', seasonStaff, async ({ acting, params }) => {
    await stopCountingTournament(acting, params.id, params.tournamentId)
    return presentToStaff(ctx, params.id)
  })
  route('PUT /seasons/:id/scrims/:seriesId', seasonStaff, async ({ acting, params, body }) => {
    await countSeries(acting, params.id, params.seriesId, body)
    return presentToStaff(ctx, params.id)
  })
  route('DELETE /seasons/:id/scrims/:seriesId', seasonStaff, async ({ acting, params }) => {
    await stopCountingSeries(acting, params.id, params.seriesId)
    return presentToStaff(ctx, params.id)
  })

  route('GET /seasons/:id/standings', anyone, async ({ params, query }) =>
    presentStandings(await seasonTable(ctx, params.id), query),
  )
  route('GET /seasons/:id/teams/:entryId', anyone, async ({ params }) =>
    presentTeam(await seasonTable(ctx, params.id), params.entryId),
  )
  route('GET /seasons/:id/players', anyone, async ({ params }) => seasonLeaders(db, await seasonTable(ctx, params.id)))

  route('POST /seasons/:id/merges', seasonStaff, async ({ acting, params, body }) => {
    await mergeTeams(acting, params.id, body.entryIds)
    return { message: msg('They now count as one team') }
  })
  route('POST /seasons/:id/splits', seasonStaff, async ({ acting, params, body }) => {
    await splitTeam(acting, params.id, body.entryIds)
    return { message: msg('Those events now count for a team of their own') }
  })
  route('POST /seasons/:id/invitations', seasonStaff, ({ acting, params, body }) => inviteBest(acting, params.id, body))
  route('POST /seasons/:id/invitations-preview', seasonStaff, ({ acting, params, body }) =>
    rehearse(db, (tx) => inviteBest({ ...acting, db: tx }, params.id, body)),
  )
}

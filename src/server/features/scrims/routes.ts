import { eq } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { getEntry } from '../entries/index.ts'
import { organizationAdmins, organizationStaff } from '../organizations/index.ts'
import { getPublishedTournament, staffOfPart, tournamentStaff } from '../tournaments/index.ts'
import { banEntry, liftBan, listBans } from './bans.ts'
import { reopen } from './lobbies.ts'
import { getSeries, seriesWhere } from './queries.ts'
import { changeSeries, createSeries } from './series.ts'
import { slotBoard } from './slot-board.ts'
import { series } from './tables.ts'
import { weeklyTable } from './weekly-table.ts'

const seriesStaff = organizationStaff(
  async ({ params }: { params: { id: Id<'series'> } }, db) => (await getSeries(db, params.id)).organizationId,
)

export function scrimRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  route('POST /organizations/:id/scrims', organizationAdmins, async ({ acting, params, body }) =>
    getSeries(db, await createSeries(acting, params.id, body)),
  )
  route('GET /organizations/:id/scrims', anyone, async ({ params }) =>
    seriesWhere(db, eq(series.organizationId, params.id)),
  )
  route('GET /scrims/:id', anyone, ({ params }) => getSeries(db, params.id))
  route('PUT /scrims/:id', seriesStaff, async ({ acting, params, body }) => {
    await changeSeries(acting, params.id, body)
    return getSeries(db, params.id)
  })
  route('GET /scrims/:id/standings', anyone, ({ params, query }) =>
    inSnapshot(db, async (snapshot) =>
      weeklyTable(snapshot, await getSeries(snapshot, params.id), ctx.clock(), query.week),
    ),
  )
  route('GET /tournaments/:id/slots', anyone, async ({ params }) =>
    slotBoard(db, await getPublishedTournament(db, params.id), ctx.clock()),
  )
  route('POST /tournaments/:id/reopening', tournamentStaff, async ({ acting, params }) => {
    await reopen(acting, params.id)
    return { message: 'Reopened for 12 hours' }
  })
  route('POST /entries/:id/ban', staffOfPart(getEntry), async ({ acting, params, body }) => {
    await banEntry(acting, params.id, body)
    return { message: 'Banned' }
  })
  route('DELETE /entries/:id/ban', staffOfPart(getEntry), async ({ acting, params }) => {
    await liftBan(acting, params.id)
    return { message: 'The ban is lifted' }
  })
  route('GET /organizations/:id/bans', organizationAdmins, ({ params, query }) => listBans(ctx, params.id, query))
}

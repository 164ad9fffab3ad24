import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { SPREADSHEETS } from '#platform/spreadsheets.ts'
import { matchStaff } from '../matches/index.ts'
import { getTournament, stageReferees, tournamentReferees, tournamentStaff } from '../tournaments/index.ts'
import { EXPORTS } from './exports.ts'
import { previewSheet, saveSheet, sheetIn } from './import-sheet.ts'
import { overviewOf } from './overview.ts'
import { removeMatch } from './remove-match.ts'

export function consoleRoutes(route: Route, ctx: Context): void {
  route('GET /tournaments/:id/overview', tournamentReferees, ({ caller, params }) =>
    inSnapshot(ctx.db, (db) => overviewOf(db, params.id, caller.userId, ctx.clock())),
  )

  route('DELETE /matches/:id', matchStaff, async ({ acting, params }) => {
    await removeMatch(acting, params.id)
    return { message: 'Match removed' }
  })

  route('POST /stages/:id/sheet-preview', stageReferees, async ({ acting, params, request }) =>
    previewSheet(ctx.db, params.id, await sheetIn(acting, request)),
  )
  route('POST /stages/:id/sheet', stageReferees, async ({ acting, caller, params, request }) => ({
    message: await saveSheet(acting, caller.userId, params.id, await sheetIn(acting, request)),
  }))

  route(
    'GET /tournaments/:id/exports/:list',
    tournamentStaff,
    async ({ params: { id, list }, query: { format, stageId }, reply }) => {
      const tournament = await getTournament(ctx.db, id)
      const rows = await inSnapshot(ctx.db, (db) => EXPORTS[list](db, tournament, { stageId, now: ctx.clock() }))
      const { type, write } = SPREADSHEETS[format]
      const name = `${tournament.slug}-${list}.${format}`
      return new Sent(
        reply
          .type(type)
          .header('content-disposition', `attachment; filename="${name}"`)
          .send(await write(rows)),
      )
    },
  )
}

import { getTournament, stageStaff, tournamentStaff } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { disputesCloseAtOf } from '../results/index.ts'
import { nextDraw } from './entrants.ts'
import { swapSlots } from './swap-slots.ts'
import { undoDraw } from './undo-draw.ts'

export function drawRoutes(route: Route, ctx: Context): void {
  route('GET /tournaments/:id/next-draw', tournamentStaff, ({ params, query }) =>
    inSnapshot(ctx.db, async (db) => {
      const tournament = await getTournament(db, params.id)
      const { stage, previous, ...draw } = await nextDraw(db, tournament, query.seasonId)
      return {
        ...draw,
        stageId: stage.id,
        disputesCloseAt: previous ? await disputesCloseAtOf(db, tournament, previous.id, ctx.clock()) : null,
      }
    }),
  )

  route('DELETE /stages/:id/draw', stageStaff, async ({ acting, params }) => {
    await undoDraw(acting, params.id)
    return { message: msg('The draw is undone') }
  })

  route(
    'POST /stages/:id/swaps',
    stageStaff,
    async ({ acting, params, body }) => {
      await swapSlots(acting, params.id, body)
      return { message: msg('The teams have changed slots') }
    },
    ONCE,
  )
}

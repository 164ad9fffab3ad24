import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { staffOf } from '../tournaments/index.ts'
import { drawNextStage } from './draw-stage.ts'

export function drawRoutes(route: Route, ctx: Context): void {
  route(
    'POST /admin/createGroup',
    staffOf(({ body }) => body.tournamentId),
    ({ body }) => drawNextStage(ctx, body.tournamentId),
  )
}

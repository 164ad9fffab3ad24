import { getStage, staffOfPart, stageStaff } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { adminsAndLobbyHolders, getGroup } from '../groups/index.ts'
import { matchStaff, presentToStaff } from '../matches/index.ts'
import { scheduleMatch } from './add-match.ts'
import { rescheduleMatch } from './move-match.ts'
import { removeMatch } from './remove-match.ts'
import { scheduleStage } from './schedule-stage.ts'
import { previewShift, shiftStage } from './shift-stage.ts'

const delayers = adminsAndLobbyHolders(({ params }: { params: { id: Id<'stage'> } }, db) => getStage(db, params.id))

export function scheduleRoutes(route: Route, ctx: Context): void {
  route(
    'POST /groups/:id/matches',
    staffOfPart(getGroup),
    async ({ acting, params, body }) => {
      const match = await scheduleMatch(acting, params.id, body)
      return presentToStaff(acting, match)
    },
    ONCE,
  )

  route(
    'PUT /matches/:id',
    matchStaff,
    async ({ acting, params, body }) => {
      const match = await rescheduleMatch(acting, params.id, body)
      return presentToStaff(acting, match)
    },
    ONCE,
  )

  route('DELETE /matches/:id', matchStaff, async ({ acting, params }) => {
    await removeMatch(acting, params.id)
    return { message: msg('Match removed') }
  })

  route(
    'POST /stages/:id/matches',
    stageStaff,
    async ({ acting, params, body }) => ({
      message: await scheduleStage(acting, params.id, body),
    }),
    ONCE,
  )

  route(
    'POST /stages/:id/shift',
    delayers,
    ({ acting, caller, params, body }) => shiftStage(acting, caller, params.id, body),
    ONCE,
  )
  route('POST /stages/:id/shift-preview', delayers, ({ caller, params, body }) =>
    previewShift(ctx, caller, params.id, body),
  )
}

import { stageReferees } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { previewSheet, saveSheet, sheetIn } from './import-sheet.ts'

export function resultImportRoutes(route: Route, ctx: Context): void {
  route('POST /stages/:id/sheet-preview', stageReferees, async ({ acting, params, request }) =>
    previewSheet(ctx.db, params.id, await sheetIn(acting, request)),
  )
  route('POST /stages/:id/sheet', stageReferees, async ({ acting, caller, params, request }) => ({
    message: await saveSheet(acting, caller.userId, params.id, await sheetIn(acting, request)),
  }))
}

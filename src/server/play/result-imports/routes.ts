import { stageReferees } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { previewSheet, readUploadedSheet, saveSheet } from './import-sheet.ts'

export function resultImportRoutes(route: Route, ctx: Context): void {
  route('POST /stages/:id/sheet-preview', stageReferees, async ({ acting, caller, params, request }) => {
    const upload = await readUploadedSheet(acting, request, params.id)
    return previewSheet(ctx.db, caller.userId, params.id, upload)
  })
  route('POST /stages/:id/sheet', stageReferees, async ({ acting, caller, params, request }) => {
    const upload = await readUploadedSheet(acting, request, params.id)
    return { message: await saveSheet(acting, caller.userId, params.id, upload) }
  })
}

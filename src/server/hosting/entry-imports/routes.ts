import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { presentListed } from '../entries/index.ts'
import { tournamentStaff } from '../tournaments/index.ts'
import { previewTeams, readUploadedTeams, saveTeams } from './import-teams.ts'

export function entryImportRoutes(route: Route, ctx: Context): void {
  route('POST /tournaments/:id/entries-sheet-preview', tournamentStaff, async ({ acting, params, request }) => {
    const upload = await readUploadedTeams(acting, params.id, request)
    return previewTeams(ctx, params.id, upload)
  })
  route('POST /tournaments/:id/entries-sheet', tournamentStaff, async ({ acting, params, request }) => {
    const upload = await readUploadedTeams(acting, params.id, request)
    const added = await saveTeams(acting, params.id, upload)
    return added.map((entry) => presentListed(entry, ctx.clock()))
  })
}

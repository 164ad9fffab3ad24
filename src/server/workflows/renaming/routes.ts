import { getEntry, presentEntry } from '#hosting/entries/index.ts'
import { staffOfPart } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { renameEntry } from './rename-entry.ts'

export function renamingRoutes(route: Route, ctx: Context): void {
  route('PUT /entries/:id', staffOfPart(getEntry), async ({ acting, params, body }) => {
    await renameEntry(acting, params.id, body.name)
    return presentEntry(ctx, params.id)
  })
}

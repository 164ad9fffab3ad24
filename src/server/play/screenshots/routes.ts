import { signedIn } from '#people/accounts/index.ts'
import { withUploadedImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { matchReferees } from '../matches/index.ts'
import { awaitedResults } from './awaited-results.ts'
import { readForVisitor } from './for-visitors.ts'
import { readingOf } from './match-reading.ts'
import { addScreenshot } from './read-screenshot.ts'

export function screenshotRoutes(route: Route, ctx: Context): void {
  route('POST /matches/:id/screenshots', matchReferees, async ({ caller, params, request }) => ({
    url: await withUploadedImage(request, (path) => addScreenshot(ctx, caller.userId, params.id, path)),
  }))
  route('GET /matches/:id/reading', matchReferees, ({ params, query }) => readingOf(ctx.db, params.id, query.pages))
  route('GET /awaited-results', signedIn, ({ caller }) => awaitedResults(ctx, caller.userId))
  route('POST /points-table/screenshot', anyone, async ({ request }) => ({ cards: await readForVisitor(ctx, request) }))
}

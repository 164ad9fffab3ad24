import type { Amendment } from '#contract/amendments.ts'
import { Refusal } from '#contract/refusals.ts'
import { countSeats } from '#hosting/entries/index.ts'
import { listAmendments, presentTournament, tournamentStaff, tournamentViewers } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { type Route, SHARED } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { amendTournament, previewAmendment, replaceDraft } from './amend.ts'

export function amendmentRoutes(route: Route, ctx: Context): void {
  const present = (id: Id<'tournament'>) => presentTournament(ctx, id, countSeats)

  async function amendPublished(acting: Context, id: Id<'tournament'>, amendment: Amendment) {
    await amendTournament(acting, id, amendment, ({ publishedAt }) => {
      if (!publishedAt) throw new Refusal('not_published')
    })
    return present(id)
  }

  route(
    'GET /tournaments/:id/amendments',
    tournamentViewers,
    ({ params, query }) => listAmendments(ctx.db, params.id, query),
    SHARED,
  )

  route('POST /tournaments/:id/amendment-preview', tournamentStaff, async ({ acting, params, body }) => ({
    effects: await previewAmendment(acting, params.id, body),
  }))

  route('POST /tournaments/:id/amendments', tournamentStaff, async ({ acting, params, body }) => {
    await amendTournament(acting, params.id, body)
    return present(params.id)
  })

  route('PUT /tournaments/:id', tournamentStaff, async ({ acting, params, body }) => {
    await replaceDraft(acting, params.id, body)
    return present(params.id)
  })

  route('PUT /tournaments/:id/dates', tournamentStaff, ({ acting, params, body }) =>
    amendPublished(acting, params.id, body),
  )

  route('PUT /tournaments/:id/plan', tournamentStaff, ({ acting, params, body }) =>
    amendPublished(acting, params.id, body),
  )

  // These two replace their part, so what they leave out is cleared.
  route('PUT /tournaments/:id/details', tournamentStaff, ({ acting, params, body }) =>
    amendPublished(acting, params.id, { ...body, bannerUrl: body.bannerUrl ?? null }),
  )

  route('PUT /tournaments/:id/terms', tournamentStaff, ({ acting, params, body }) =>
    amendPublished(acting, params.id, { ...body, listPrice: body.listPrice ?? null }),
  )

  route('PUT /tournaments/:id/entry-code', tournamentStaff, async ({ acting, params, body }) => {
    await amendTournament(acting, params.id, body, ({ publishedAt, entryCode }) => {
      if (!publishedAt) throw new Refusal('not_published')
      if (entryCode === null) throw new Refusal('no_entry_code')
    })
    return body
  })
}

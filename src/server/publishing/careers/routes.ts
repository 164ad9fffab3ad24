import type { FastifyReply } from 'fastify'
import { getOrganization } from '#hosting/organizations/index.ts'
import { countReopened, prizeRecordOf } from '#money/prizes/index.ts'
import { anyoneKnownIfSignedIn } from '#people/accounts/index.ts'
import { teamOfLink } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import { sendDrawnImage } from '#platform/http/drawn-image.ts'
import type { Route } from '#platform/http/router.ts'
import { readerAskedFor } from '#platform/languages.ts'
import { type Card, playerCard, teamCard } from '#rules/cards.ts'
import type { Id } from '#rules/ids.ts'
import { createCardCache } from './card-image.ts'
import { enteredBy, latestOf, startedBy } from './career.ts'
import type { CardUse } from './draw-card.thread.ts'
import { playerPage, teamPage } from './public-profiles.ts'

export function careerRoutes(route: Route, ctx: Context): void {
  const { db } = ctx
  const cardImageOf = createCardCache(db)

  async function sendCard(reply: FastifyReply, card: Card, use: CardUse) {
    const { drawn, version } = await cardImageOf(card, use)
    return sendDrawnImage(reply, drawn, version)
  }

  async function presentTeam(teamId: Id<'team'>) {
    const page = await teamPage(ctx, teamId)
    return { ...page, career: { ...page.career, latest: await latestOf(ctx, enteredBy(teamId)) } }
  }

  route('GET /players/:assembleId', anyoneKnownIfSignedIn, async ({ caller, params }) => {
    const page = await playerPage(ctx, params.assembleId, caller?.userId)
    return { ...page, career: { ...page.career, latest: await latestOf(ctx, startedBy(db, page.id)) } }
  })
  route(
    'GET /players/:assembleId/card.png',
    anyoneKnownIfSignedIn,
    async ({ caller, params, query, request, reply }) => {
      const player = await playerPage(ctx, params.assembleId, caller?.userId)
      return sendCard(reply, playerCard(player, readerAskedFor(request, query.language).say), query.use)
    },
  )

  route('GET /teams/:teamId', anyone, ({ params }) => presentTeam(params.teamId))
  route('GET /teams/:teamId/card.png', anyone, async ({ params, query, request, reply }) => {
    const team = await teamPage(ctx, params.teamId)
    return sendCard(reply, teamCard(team, readerAskedFor(request, query.language).say), query.use)
  })
  route('GET /organizations/:id', anyone, async ({ params }) => {
    const organization = await getOrganization(db, params.id)
    const { id } = organization
    const prizes = await prizeRecordOf(db, id)
    return { ...organization, _id: id, prizes, reopenedTournaments: await countReopened(db, id) }
  })

  route('GET /team-invitation', anyone, async ({ query }) => presentTeam(await teamOfLink(ctx, query.code)))
}

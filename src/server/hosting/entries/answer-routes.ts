import { inArray } from 'drizzle-orm'
import { signedIn } from '#people/accounts/index.ts'
import { withUploadedImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { groupBy } from '#platform/db/rows.ts'
import { type Route, Sent } from '#platform/http/router.ts'
import { presentTerms } from '../bans/index.ts'
import { getTournament, staffOfPart, tournamentStaff } from '../tournaments/index.ts'
import { getAnswerImage, readAnswerImage, storeAnswerImage } from './answer-images.ts'
import { bansOfEntries } from './ban-checks.ts'
import { formsWhere } from './forms.ts'
import { presentListed } from './present.ts'
import { lineupsOf, listEntries } from './queries.ts'
import { entries } from './tables.ts'

const NO_FORM = { phone: null, email: null, answers: [] }

export function answerRoutes(route: Route, ctx: Context): void {
  route('POST /tournaments/:id/answer-images', signedIn, async ({ caller, params, request }) => {
    return { _id: await withUploadedImage(request, (path) => storeAnswerImage(ctx, params.id, caller.userId, path)) }
  })

  route('GET /answer-images/:id', staffOfPart(getAnswerImage), async ({ params, reply }) => {
    const webp = await readAnswerImage(ctx.db, params.id)
    return new Sent(reply.type('image/webp').send(webp))
  })

  route('GET /tournaments/:id/entry-code', tournamentStaff, ({ params }) => getTournament(ctx.db, params.id))

  route('GET /tournaments/:id/entry-forms', tournamentStaff, async ({ params, query }) => {
    const now = ctx.clock()
    const { rows, ...page } = await listEntries(ctx.db, params.id, query, now)
    const entryIds = rows.map(({ id }) => id)
    const players = await lineupsOf(ctx.db, entryIds)
    const playersByEntry = groupBy(players, (player) => player.entryId)
    const forms = await formsWhere(ctx.db, inArray(entries.id, entryIds))
    const tournament = await getTournament(ctx.db, params.id)
    const banByEntry = await bansOfEntries(ctx.db, tournament, rows, playersByEntry, now)
    const withForms = rows.map((entry) => {
      const ban = banByEntry.get(entry.id)
      return {
        ...presentListed(entry, now),
        ...(forms.get(entry.id) ?? NO_FORM),
        players: playersByEntry.get(entry.id) ?? [],
        ban: ban ? presentTerms(ban) : null,
      }
    })
    return { ...page, entries: withForms }
  })
}

import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Access } from '#platform/http/access.ts'
import { type Route, SHARED } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { counted } from '#rules/words.ts'
import { type Caller, signedIn } from '../accounts/index.ts'
import { orStaff, presentTournament, staffOfPart, tournamentStaff, tournamentViewers } from '../tournaments/index.ts'
import { approveEntries, checkIn } from './admission.ts'
import { apply } from './entrants.ts'
import { inviteTeams, removeInvitedTeam } from './invite-teams.ts'
import { presentEntry, presentListed, presentOwn } from './present.ts'
import { concerns, countSeats, entriesOf, getEntry, listEntries } from './queries.ts'
import { redraft, replan } from './replan.ts'
import { joinLine } from './seats.ts'
import { entries } from './tables.ts'
import { changeTerms } from './terms.ts'

const itsPlayers: Access<Caller, { params: { id: Id<'entry'> } }> = {
  ...signedIn,
  name: "the entry's players",
  async authorize({ db }, { userId }, { params }) {
    const own = await db.$count(entries, and(eq(entries.id, params.id), concerns(db, userId)))
    if (own === 0) throw new Refusal('not_found', { thing: 'entry of yours' })
  },
}
const playersAndStaff = orStaff(itsPlayers, staffOfPart(getEntry))

export function entryRoutes(route: Route, ctx: Context): void {
  route(
    'GET /tournaments/:id/entries',
    tournamentViewers,
    async ({ params, query }) => {
      const now = ctx.clock()
      const { rows, ...page } = await listEntries(ctx.db, params.id, query, now)
      return { ...page, entries: rows.map((entry) => presentListed(entry, now)) }
    },
    SHARED,
  )

  route('POST /tournaments/:id/entries', tournamentStaff, async ({ acting, params, body }) => {
    const names = body.teams.map(({ name }) => name)
    const added = await inviteTeams(acting, params.id, names, body.entersAt)
    return added.map((entry) => presentListed(entry, ctx.clock()))
  })

  route('POST /tournaments/:id/waitlist', signedIn, async ({ caller: { userId }, params, body }) => {
    const entry = await apply(ctx, params.id, { ...body, userId }, (...held) => joinLine(ctx, ...held))
    return presentEntry(ctx, entry.id)
  })

  route('PUT /tournaments/:id/terms', tournamentStaff, async ({ acting, params, body }) => {
    await changeTerms(acting, params.id, body)
    return presentTournament(ctx, params.id, countSeats)
  })

  route('PUT /tournaments/:id', tournamentStaff, async ({ acting, params, body }) => {
    await redraft(acting, params.id, body)
    return presentTournament(ctx, params.id, countSeats)
  })

  route('PUT /tournaments/:id/plan', tournamentStaff, async ({ acting, params, body }) => {
    await replan(acting, params.id, body)
    return presentTournament(ctx, params.id, countSeats)
  })

  route('POST /tournaments/:id/approvals', tournamentStaff, async ({ acting, params, body }) => ({
    message: `${counted(await approveEntries(acting, params.id, body.entryIds), 'entry', 'entries')} approved`,
  }))

  route('GET /entries/:id', playersAndStaff, ({ params }) => presentEntry(ctx, params.id))

  route('POST /entries/:id/check-in', playersAndStaff, async ({ acting, caller, params }) => {
    await checkIn(acting, caller.userId, params.id)
    return presentEntry(ctx, params.id)
  })

  route('DELETE /entries/:id', staffOfPart(getEntry), async ({ acting, params }) => {
    await removeInvitedTeam(acting, params.id)
    return { message: 'Team removed' }
  })

  route('GET /entries', signedIn, async ({ caller, query }) => {
    const { rows, nextCursor } = await entriesOf(ctx.db, caller.userId, query, ctx.clock())
    return { entries: await presentOwn(ctx, rows), nextCursor }
  })
}

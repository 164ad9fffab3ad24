import { eq, or } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { bans, getBan } from '#hosting/bans/index.ts'
import { getEntry } from '#hosting/entries/index.ts'
import { organizationAdmins, organizationStaff } from '#hosting/organizations/index.ts'
import { getTournament, staffOfPart } from '#hosting/tournaments/index.ts'
import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { type Db, rehearse } from '#platform/db/db.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { sentences } from '#rules/sentences.ts'
import { liftBans } from './end.ts'
import { banByStaff, banFromScrims } from './impose.ts'
import { listBans, presentBan } from './list.ts'
import { ownBans } from './own-bans.ts'

/** The list gives a ban that has no entry its own id as `entryId`, and a banned entry may have been deleted since. */
const listedWithEntryId = (id: string) => or(eq(bans.entryId, id), eq(bans.id, id))

async function hostOfListed(db: Db, entryId: string): Promise<Id<'organization'>> {
  const [ban] = await db.select().from(bans).where(listedWithEntryId(entryId)).limit(1)
  if (ban) return ban.organizationId
  const entry = await getEntry(db, entryId)
  const tournament = await getTournament(db, entry.tournamentId)
  return tournament.organizationId
}

async function hostOfBan(db: Db, id: Id<'ban'>): Promise<Id<'organization'>> {
  const ban = await getBan(db, id)
  return ban.organizationId
}

const lifted = (effects: Words[]) => ({ message: sentences([msg('The ban is lifted'), ...effects]) })

export function banRoutes(route: Route, ctx: Context): void {
  route('POST /organizations/:id/bans', organizationAdmins, ({ acting, params, body }) =>
    ctx.db.transact(async (tx) => {
      const { ban, effects } = await banByStaff(acting, tx, params.id, body)
      return { ...(await presentBan(tx, ban.id)), effects }
    }),
  )

  route('POST /organizations/:id/bans-preview', organizationAdmins, async ({ acting, params, body }) => {
    const { ban, effects } = await rehearse(ctx.db, (tx) => banByStaff(acting, tx, params.id, body))
    return { name: ban.name, effects }
  })

  route('GET /organizations/:id/bans', organizationAdmins, ({ params, query }) => listBans(ctx, params.id, query))

  route(
    'DELETE /bans/:id',
    organizationStaff(({ params }, db) => hostOfBan(db, params.id)),
    async ({ acting, params }) => {
      const organizationId = await hostOfBan(ctx.db, params.id)
      const effects = await liftBans(acting, organizationId, eq(bans.id, params.id))
      return effects ? lifted(effects) : { message: msg('That ban is over already') }
    },
  )

  route('POST /entries/:id/ban', staffOfPart(getEntry), async ({ acting, params, body }) => {
    await banFromScrims(acting, params.id, body)
    return { message: msg('Banned') }
  })

  route(
    'DELETE /entries/:id/ban',
    organizationStaff(({ params }, db) => hostOfListed(db, params.id)),
    async ({ acting, params }) => {
      const organizationId = await hostOfListed(ctx.db, params.id)
      const effects = await liftBans(acting, organizationId, listedWithEntryId(params.id))
      if (!effects) throw new Refusal('not_banned')
      return lifted(effects)
    },
  )

  route('GET /user/bans', signedIn, ({ caller }) => ownBans(ctx.db, caller.userId, ctx.clock()))
}

import { desc, eq, ilike, isNotNull, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { organizationDetails, organizations, paidEntryColumns, paidEntryOf } from '#hosting/organizations/index.ts'
import { lockRunningTournament, lockTournament, tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { escapeLike, pageAt } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { isScrim } from '#rules/scrims.ts'

export async function listOrganizations(db: Db, query: Parsed<'GET /operator/organizations', 'query'>) {
  const { id, name, slug, logoUrl } = organizations
  const hasBankDetails = sql<boolean>`${isNotNull(organizationDetails.sealedBankDetails)}`
  const listed = db
    .select({ _id: id, name, slug, logoUrl, hasBankDetails, ...paidEntryColumns })
    .from(organizations)
    .leftJoin(organizationDetails, eq(organizationDetails.organizationId, id))
    .where(query.search ? ilike(name, `%${escapeLike(query.search)}%`) : undefined)
    .orderBy(desc(organizations.createdAt), id)
  const { rows, nextCursor } = await pageAt(listed, query)
  return { organizations: rows.map((row) => ({ ...row, paidEntry: paidEntryOf(row) })), nextCursor }
}

export async function featureTournament(ctx: Context, tx: Tx, id: Id<'tournament'>): Promise<Words> {
  await tx.update(tournaments).set({ featuredAt: null }).where(isNotNull(tournaments.featuredAt))
  const tournament = await lockRunningTournament(tx, id)
  if (isScrim(tournament)) throw new Refusal('scrim_not_featured')
  if (tournament.unlisted) throw new Refusal('unlisted_not_featured')
  await tx.update(tournaments).set({ featuredAt: ctx.clock() }).where(eq(tournaments.id, id))
  return msg('Featured {tournament}', { tournament: tournament.name })
}

export async function stopFeaturing(tx: Tx, id: Id<'tournament'>): Promise<Words> {
  const { name } = await lockTournament(tx, id)
  await tx.update(tournaments).set({ featuredAt: null }).where(eq(tournaments.id, id))
  return msg('Stopped featuring {name}', { name })
}

import { type AnyColumn, and, eq, sql } from 'drizzle-orm'
import type { StaffRole } from '#contract/organizations.ts'
import { languageOf, users } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { prepared } from '#platform/db/prepared.ts'
import { foundRow } from '#platform/db/rows.ts'
import { byIdOrSlug, insertWithSlug } from '#platform/db/slug.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { paidEntryColumns, paidEntryOf } from './paid-entry.ts'
import { apiKeys, organizations, staff } from './tables.ts'

/** The lowest role that something is open to. */
export type LeastRole = 'admin' | 'referee'

const CREATIONS = { name: 'organizations', most: 100, seconds: 3600 }

export function createOrganization(ctx: Context, ownerId: Id<'user'>, name: string) {
  return ctx.db.transact(async (tx) => {
    await throttle(tx, CREATIONS, ownerId, ctx.clock())
    const { id, slug } = await insertWithSlug(name, (slug) =>
      tx.insert(organizations).values({ name, slug, createdAt: ctx.clock() }).onConflictDoNothing().returning(),
    )
    await tx.insert(staff).values({ organizationId: id, userId: ownerId, role: 'owner' })
    return { _id: id, name, slug, logoUrl: null, role: 'owner' as const, paidEntry: null }
  })
}

const readOrganizationsOf = prepared('own organizations', (db) => {
  const { id, name, slug, logoUrl } = organizations
  return db
    .select({ _id: id, name, slug, logoUrl, role: staff.role, ...paidEntryColumns })
    .from(staff)
    .innerJoin(organizations, eq(organizations.id, staff.organizationId))
    .where(eq(staff.userId, sql.placeholder('userId')))
    .orderBy(organizations.createdAt)
})

export async function organizationsOf(db: Db, userId: Id<'user'>) {
  const own = await readOrganizationsOf(db, { userId })
  return own.map(({ _id, name, slug, logoUrl, role, ...recorded }) => ({
    _id,
    name,
    slug,
    logoUrl,
    role,
    paidEntry: paidEntryOf(recorded),
  }))
}

/** The role of a member of the staff or of an API key, for the fields of a query. */
export function roleField(organizationId: AnyColumn | Id<'organization'>, userId: Id<'user'>) {
  const inTable = (table: typeof staff | typeof apiKeys) =>
    sql`(select ${table.role} from ${table} where ${and(eq(table.organizationId, organizationId), eq(table.userId, userId))})`
  return sql<StaffRole | null>`coalesce(${inTable(staff)}, ${inTable(apiKeys)})`
}

export async function roleIn(db: Db, organizationId: Id<'organization'>, userId: Id<'user'>) {
  const [found] = await db
    .select({ role: roleField(organizationId, userId) })
    .from(organizations)
    .where(eq(organizations.id, organizationId))
  return found?.role ?? undefined
}

/** Whose limits an action counts against, so that more keys bring no more allowance: a key's maker, or the actor. */
export async function personBehind(db: Db, actorId?: Id<'user'>): Promise<Id<'user'> | undefined> {
  if (!actorId) return undefined
  const [key] = await db.select({ makerId: apiKeys.makerId }).from(apiKeys).where(eq(apiKeys.userId, actorId))
  return key?.makerId ?? actorId
}

export async function languageOfOwner(db: Db, organizationId: Id<'organization'>): Promise<string | undefined> {
  const [owner] = await db
    .select({ chosenLanguage: users.chosenLanguage, browserLanguage: users.browserLanguage })
    .from(staff)
    .innerJoin(users, eq(users.id, staff.userId))
    .where(and(eq(staff.organizationId, organizationId), eq(staff.role, 'owner')))
  return owner && languageOf(owner)
}

export async function isStaff(db: Db, organizationId: Id<'organization'>, userId?: Id<'user'>): Promise<boolean> {
  return Boolean(userId && (await roleIn(db, organizationId, userId)))
}

export async function getOrganization(db: Db, idOrSlug: string) {
  return foundRow(await db.select().from(organizations).where(byIdOrSlug(organizations, idOrSlug)), 'organization')
}

export async function lockOrganization(tx: Tx, id: Id<'organization'>) {
  const locked = await tx.select().from(organizations).where(eq(organizations.id, id)).for('no key update')
  return foundRow(locked, 'organization')
}

/** The owner and the admins, and the referees where `least` says so. */
export async function staffIds(
  db: Db,
  organizationId: Id<'organization'>,
  least: LeastRole = 'admin',
): Promise<Id<'user'>[]> {
  const members = await db.select().from(staff).where(eq(staff.organizationId, organizationId))
  return members.filter(({ role }) => role !== 'referee' || least === 'referee').map(({ userId }) => userId)
}

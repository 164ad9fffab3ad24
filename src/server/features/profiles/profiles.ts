import { eq, getTableColumns } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { updateUser, users } from '../accounts/index.ts'
import { profiles } from './tables.ts'

export type ProfileChanges = Partial<typeof profiles.$inferSelect> & { fullName?: string }

/** The account with its profile. A player has no row of the latter until they first save something. */
export async function getProfile(db: Db, userId: Id<'user'>) {
  const rows = await db
    .select({ ...getTableColumns(users), ...getTableColumns(profiles) })
    .from(users)
    .leftJoin(profiles, eq(profiles.userId, users.id))
    .where(eq(users.id, userId))
  return foundRow(rows, 'player')
}

export function updateProfile(db: Db, userId: Id<'user'>, { fullName, ...changes }: ProfileChanges): Promise<void> {
  return db.transact(async (tx) => {
    if (fullName) await updateUser(tx, userId, { fullName })
    const row = { ...changes, userId }
    await tx.insert(profiles).values(row).onConflictDoUpdate({ target: profiles.userId, set: row })
  })
}

import { eq } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { profiles } from './tables.ts'

type Profile = typeof profiles.$inferSelect

/** A player has no row until they first save something. */
export async function findProfile(db: Db, userId: Id<'user'>): Promise<Profile | undefined> {
  const [profile] = await db.select().from(profiles).where(eq(profiles.userId, userId))
  return profile
}

export async function updateProfile(db: Db, userId: Id<'user'>, changes: Partial<Profile>): Promise<void> {
  await db
    .insert(profiles)
    .values({ ...changes, userId })
    .onConflictDoUpdate({ target: profiles.userId, set: changes })
}

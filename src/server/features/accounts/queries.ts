import { desc, eq, like, or, sql } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { cleanPaste, foldName, plainName } from '#rules/names.ts'
import { users } from './tables.ts'

export type User = typeof users.$inferSelect

/** The columns that one person may see of another. */
export const publicPlayer = {
  _id: users.id,
  assembleId: users.assembleId,
  username: users.username,
  fullName: users.fullName,
  avatarUrl: users.avatarUrl,
}

export async function getUser(db: Db, id: Id<'user'>): Promise<User> {
  return foundRow(await db.select().from(users).where(eq(users.id, id)), 'player')
}

/** A username cannot contain @, so a name is one or the other. */
export async function findUser(db: Db, usernameOrEmail: string): Promise<User | undefined> {
  const name = plainName(usernameOrEmail)
  const [user] = await db
    .select()
    .from(users)
    .where(eq(name.includes('@') ? users.email : users.usernameKey, name))
  return user
}

export function searchPlayers(db: Db, text: string) {
  const folded = foldName(text).replace(/[\\%_]/g, '\\$&')
  return db
    .select(publicPlayer)
    .from(users)
    .where(or(like(users.searchName, `%${folded}%`), eq(users.assembleId, cleanPaste(text).toUpperCase())))
    .orderBy(
      desc(sql`${users.usernameKey} is not distinct from ${plainName(text)}`),
      sql`length(${users.searchName})`,
      users.usernameKey,
    )
    .limit(20)
}

import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { gameProfiles } from './tables.ts'

export type GameProfile = typeof gameProfiles.$inferSelect
export type GameProfileInput = Omit<typeof gameProfiles.$inferInsert, 'updatedAt'>

/** Stats that are left out keep their values. The UID cannot change once it is set. */
export async function saveGameProfile(ctx: Context, input: GameProfileInput): Promise<GameProfile> {
  const values = { ...input, updatedAt: ctx.clock() }
  const [saved] = await ctx.db
    .insert(gameProfiles)
    .values(values)
    .onConflictDoUpdate({
      target: [gameProfiles.userId, gameProfiles.game],
      set: values,
      setWhere: eq(gameProfiles.uid, input.uid),
    })
    .returning()
  if (!saved) throw new Refusal('uid_locked', { label: GAMES[input.game].idLabel })
  return saved
}

export function gameProfilesOf(db: Db, userId: Id<'user'>, game?: ProfileGame): Promise<GameProfile[]> {
  return db
    .select()
    .from(gameProfiles)
    .where(and(eq(gameProfiles.userId, userId), game && eq(gameProfiles.game, game)))
    .orderBy(gameProfiles.game)
}

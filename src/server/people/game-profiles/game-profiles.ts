import { and, eq, inArray, or, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { GAMES, type Game, hasProfiles, type ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { riotFields } from '#rules/riot-profile.ts'
import { lockUser } from '../accounts/index.ts'
import { gameProfiles } from './tables.ts'

export type GameProfile = typeof gameProfiles.$inferSelect
export type GameProfileInput = Omit<typeof gameProfiles.$inferInsert, 'updatedAt'>

/** For `uidToCarry`, in the statement that saves `uid`. */
export const isNewUid = (uid: string) => sql`${gameProfiles.uidToCarry} or ${gameProfiles.uid} <> ${uid}`

/**
 * Stats that are left out keep their values. The UID locks once set, when the profile that an entry form made is
 * filled in, and when an unlocked one changes.
 */
export function saveGameProfile(ctx: Context, input: GameProfileInput): Promise<GameProfile> {
  const values = { ...input, selected: true, updatedAt: ctx.clock() }
  const uidLocked = sql`${gameProfiles.uidLocked} or ${gameProfiles.rank} = '' or ${gameProfiles.uid} <> ${input.uid}`
  // The tagline beside a Riot ID that has no tag can be corrected, though the id that it plays under changes with it.
  const hasSameRiotId = input.riotId ? eq(gameProfiles.riotId, input.riotId) : undefined
  return ctx.db.transact(async (tx) => {
    await lockUser(tx, input.userId)
    const [saved] = await tx
      .insert(gameProfiles)
      .values(values)
      .onConflictDoUpdate({
        target: [gameProfiles.userId, gameProfiles.game],
        set: { ...values, uidLocked, uidToCarry: isNewUid(input.uid) },
        setWhere: or(eq(gameProfiles.uid, input.uid), hasSameRiotId, eq(gameProfiles.uidLocked, false)),
      })
      .returning()
    if (!saved) throw new Refusal('uid_locked', { label: GAMES[input.game].idLabel })
    if ((saved.winCount ?? 0) > (saved.totalMatches ?? Infinity))
      throw new Refusal('more_wins_than_matches').at('winCount')
    return saved
  })
}

export async function selectGames(db: Db, userId: Id<'user'>, games: ProfileGame[]): Promise<void> {
  await db
    .update(gameProfiles)
    .set({ selected: inArray(gameProfiles.game, games) })
    .where(eq(gameProfiles.userId, userId))
}

export function presentGameProfile(profile: GameProfile) {
  const presented = { ...profile, gameType: profile.game, gameId: profile.uid, riotId: undefined }
  if (profile.game !== 'VALORANT') return presented
  const { riotId, tagline } = riotFields(profile)
  return { ...presented, gameId: riotId, riotId, inGameName: tagline, competitiveTier: profile.rank }
}

export async function gameProfilesOf(db: Db, userId: Id<'user'>, game?: Game): Promise<GameProfile[]> {
  if (game && !hasProfiles(game)) return []
  return db
    .select()
    .from(gameProfiles)
    .where(and(eq(gameProfiles.userId, userId), game && eq(gameProfiles.game, game)))
    .orderBy(gameProfiles.game)
}

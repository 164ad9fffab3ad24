import { and, type Column, eq, inArray, or, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { GAMES, type Game, hasProfiles } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { type GameProfile, gameProfilesOf, isNewUid } from './game-profiles.ts'
import { gameProfiles } from './tables.ts'

// A profile that comes from an entry form has no rank. Its UID is not locked, since nobody was asked to confirm it.

type TypedProfile = Pick<GameProfile, 'userId' | 'game' | 'uid' | 'inGameName'>

/** Holds for no row in a game without profiles. */
export const isProfileIn = (game: Game) => (hasProfiles(game) ? eq(gameProfiles.game, game) : sql`false`)

const profileOf = (userId: Id<'user'>, game: Game) => and(eq(gameProfiles.userId, userId), isProfileIn(game))

/** Needs the player's lock. A locked UID must be the one that was typed, or `field` is at fault. */
export async function saveTypedProfile(ctx: Context, tx: Tx, typed: TypedProfile, field: string): Promise<void> {
  const values = { ...typed, selected: true, updatedAt: ctx.clock() }
  const whileUidStays = (column: Column) => sql`case when ${gameProfiles.uid} = ${typed.uid} then ${column} end`
  const saved = await tx
    .insert(gameProfiles)
    .values({ ...values, rank: '', uidLocked: false })
    .onConflictDoUpdate({
      target: [gameProfiles.userId, gameProfiles.game],
      set: {
        ...values,
        uidToCarry: isNewUid(typed.uid),
        riotId: whileUidStays(gameProfiles.riotId),
        riotTagline: whileUidStays(gameProfiles.riotTagline),
      },
      setWhere: or(eq(gameProfiles.uid, typed.uid), eq(gameProfiles.uidLocked, false)),
    })
    .returning()
  if (saved.length > 0) return
  const [profile] = await gameProfilesOf(tx, typed.userId, typed.game)
  throw new Refusal('not_your_uid', { label: GAMES[typed.game].idLabel, uid: profile?.uid ?? '' }).at(field)
}

const stillAsTyped = (uid: string) =>
  and(eq(gameProfiles.uid, uid), eq(gameProfiles.rank, ''), eq(gameProfiles.uidLocked, false))

/** Deletes the profile, if it has this UID and is still only what an entry form made. */
export async function forgetTypedProfile(tx: Tx, userId: Id<'user'>, game: Game, uid: string): Promise<void> {
  await tx.delete(gameProfiles).where(and(profileOf(userId, game), stillAsTyped(uid)))
}

/** Mends a captain's slip in the profile that it was copied to. False if its owner has confirmed or changed the UID. */
export async function correctTypedUid(tx: Tx, userId: Id<'user'>, game: Game, wrong: string, right: string) {
  const corrected = await tx
    .update(gameProfiles)
    .set({ uid: right, uidToCarry: true })
    .where(and(profileOf(userId, game), stillAsTyped(wrong)))
    .returning()
  return corrected.length > 0
}

export async function lockUid(tx: Tx, userId: Id<'user'>, game: Game): Promise<void> {
  await tx.update(gameProfiles).set({ uidLocked: true }).where(profileOf(userId, game))
}

export async function carryUidAgain(tx: Tx, userId: Id<'user'>, game: Game): Promise<void> {
  await tx.update(gameProfiles).set({ uidToCarry: true }).where(profileOf(userId, game))
}

/** Several accounts can have one UID, since nothing proves whose it is. */
export function ownersOfUids(db: Db, game: Game, uids: string[]) {
  return db
    .select({ userId: gameProfiles.userId, uid: gameProfiles.uid })
    .from(gameProfiles)
    .where(and(isProfileIn(game), inArray(gameProfiles.uid, uids)))
}

import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { lockUser, updateUser } from '../accounts/index.ts'
import { releaseImage } from './release.ts'

/** What follows in the higher areas from a player's new picture, or from their having none. */
export type AvatarFollower = (ctx: Context, tx: Tx, userId: Id<'user'>, avatarUrl: string | null) => Promise<void>

export function setAvatar(
  ctx: Context,
  userId: Id<'user'>,
  avatarUrl: string | null,
  follow: AvatarFollower,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const before = await lockUser(tx, userId)
    await updateUser(tx, userId, { avatarUrl })
    await follow(ctx, tx, userId, avatarUrl)
    await releaseImage(ctx, tx, before.avatarUrl)
  })
}

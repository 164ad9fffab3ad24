import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { lockUser, updateUser } from '../accounts/index.ts'
import { releaseImage } from './release.ts'

export function setAvatar(ctx: Context, userId: Id<'user'>, avatarUrl: string | null): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const before = await lockUser(tx, userId)
    await updateUser(tx, userId, { avatarUrl })
    await releaseImage(ctx, tx, before.avatarUrl)
  })
}

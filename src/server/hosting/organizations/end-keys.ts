import { and, eq, type SQL } from 'drizzle-orm'
import { getUser } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { logChange } from './changes.ts'
import { apiKeys } from './tables.ts'

export const KEYS_CHANGED = 'api-keys'

/** Has every process close the streams of keys that no longer work. Other calls look their key up anyway. */
export function recheckKeys(ctx: Context, tx: Tx): Promise<void> {
  return ctx.events.publish(tx, KEYS_CHANGED, [KEYS_CHANGED])
}

/** `which` is a condition on `apiKeys`. Gives how many it ended. */
export async function endKeys(ctx: Context, tx: Tx, which: SQL | undefined): Promise<number> {
  const ended = await tx.delete(apiKeys).where(which).returning()
  for (const { organizationId, userId } of ended) {
    const { keyName } = await getUser(tx, userId)
    await logChange(ctx, tx, { organizationId }, msg('Ended the API key “{name}”', { name: keyName ?? '' }))
  }
  if (ended.length > 0) await recheckKeys(ctx, tx)
  return ended.length
}

/** Whoever made a key may have kept a copy, so it ends with their right to make one. */
export async function endKeysMadeBy(
  ctx: Context,
  tx: Tx,
  organizationId: Id<'organization'>,
  makerId: Id<'user'>,
): Promise<void> {
  await endKeys(ctx, tx, and(eq(apiKeys.organizationId, organizationId), eq(apiKeys.makerId, makerId)))
}

import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { passPath } from '#rules/paths.ts'
import type { Entry } from './queries.ts'
import { tokenOf } from './signed-links.ts'

export function passLinkOf(ctx: Context, entry: Entry) {
  const token = tokenOf(ctx, 'pass', entry)
  return { token, url: ctx.origin + passPath(token) }
}

/** Has the open passes of these entries, and no others, load again. */
export function invalidatePasses(ctx: Context, tx: Tx, changed: Pick<Entry, 'id' | 'hasPass'>[]): Promise<void> {
  const entryIds = changed.filter(({ hasPass }) => hasPass).map(({ id }) => id)
  return ctx.events.publish(tx, 'entry', entryIds)
}

import { eq } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { IMAGES_AT } from './store-image.ts'
import { images } from './tables.ts'

/** For an image that was replaced or taken off. It is deleted within seconds, unless something else shows it. */
export async function releaseImage(ctx: Context, tx: Tx, url: string | null): Promise<void> {
  if (!url?.startsWith(IMAGES_AT)) return
  await tx
    .update(images)
    .set({ checkAt: ctx.clock() })
    .where(eq(images.hash, url.slice(IMAGES_AT.length)))
}

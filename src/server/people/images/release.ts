import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { msg } from '#rules/messages.ts'
import { IMAGES_AT } from './store-image.ts'
import { images } from './tables.ts'

export const HASH_LENGTH = 64

/** A team's picture can be any address, so a query may follow the hash. */
const isAt = (url: string) => eq(images.hash, url.slice(IMAGES_AT.length, IMAGES_AT.length + HASH_LENGTH))

/** For an image that was replaced or taken off. It is deleted within seconds, unless something else shows it. */
export async function releaseImage(ctx: Context, tx: Tx, url: string | null): Promise<void> {
  if (!url?.startsWith(IMAGES_AT)) return
  await tx.update(images).set({ checkAt: ctx.clock() }).where(isAt(url))
}

/**
 * For an address that a caller sends in `field`, since an old copy of a form can name a picture that has been deleted.
 * The lock keeps the sweep off the picture until it is saved.
 */
export async function requireImage(tx: Tx, field: string, url: string | null): Promise<void> {
  if (!url?.startsWith(IMAGES_AT)) return
  const [kept] = await tx.select({ hash: images.hash }).from(images).where(isAt(url)).for('key share')
  if (!kept)
    throw new Refusal('invalid_input', { fault: msg('That picture has been deleted. Upload it again') }).at(field)
}

/** A deleted picture is refused, or saving it would delete the good one too. */
export async function replaceImage(ctx: Context, tx: Tx, field: string, before: string | null, after: string | null) {
  if (after === before) return
  await requireImage(tx, field, after)
  await releaseImage(ctx, tx, before)
}

import { eq } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { IMAGES_AT } from './store-image.ts'
import { images } from './tables.ts'

export async function uploadsOf(db: Db, userId: Id<'user'>): Promise<string[]> {
  const rows = await db.select({ hash: images.hash }).from(images).where(eq(images.uploadedBy, userId))
  return rows.map(({ hash }) => IMAGES_AT + hash)
}

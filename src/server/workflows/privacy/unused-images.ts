import { and, eq, inArray, lte, sql } from 'drizzle-orm'
import type { AnyPgColumn } from 'drizzle-orm/pg-core'
import { entries } from '#hosting/entries/index.ts'
import { organizations } from '#hosting/organizations/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import { users } from '#people/accounts/index.ts'
import { images } from '#people/images/index.ts'
import { teams } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import { disputes } from '#play/disputes/index.ts'
import { resultRevisions } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'

/** Every column that can hold the address of an upload. An image that only another column holds would be deleted. */
export const IMAGE_COLUMNS: AnyPgColumn[] = [
  users.avatarUrl,
  teams.logoUrl,
  teams.bannerUrl,
  entries.logoUrl,
  organizations.logoUrl,
  organizations.bannerUrl,
  tournaments.bannerUrl,
  resultRevisions.evidenceUrl,
  resultRevisions.moreEvidenceUrls,
  disputes.screenshotUrl,
]
const CHECKED_AT_ONCE = 1000

/** By the hash at its end, since a program may have saved the address with the site's origin. */
function isNotHeldBy(column: AnyPgColumn) {
  const held = column.dataType === 'array' ? sql`unnest(${column})` : column
  const shown = sql`select ${held} as url from ${column.table}`
  return sql`not exists (select from (${shown}) shown where right(shown.url, 64) = ${images.hash})`
}

const isUnused = and(...IMAGE_COLUMNS.map(isNotHeldBy))

/** Deletes a player's uploads, but for those that something still shows, such as a team's logo. */
export async function eraseUploads(db: Db, userId: Id<'user'>): Promise<void> {
  await db.delete(images).where(and(eq(images.uploadedBy, userId), isUnused))
}

const isDue = ({ clock }: Context) => lte(images.checkAt, clock())
const dueImages = (ctx: Context) => ctx.db.select({ hash: images.hash }).from(images).where(isDue(ctx))

export const sweepImages: Task = {
  name: 'sweeping images',
  everyMs: 5000,
  due: dueImages,
  run: (ctx) =>
    ctx.db.transact(async (tx) => {
      // Locked, so that one which is released or uploaded again meanwhile keeps its new `checkAt`.
      const due = await dueImages({ ...ctx, db: tx })
        .limit(CHECKED_AT_ONCE)
        .for('update', { skipLocked: true })
      const hashes = due.map(({ hash }) => hash)
      await tx.delete(images).where(and(inArray(images.hash, hashes), isUnused))
      await tx.update(images).set({ checkAt: null }).where(inArray(images.hash, hashes))
    }),
}

import { eq } from 'drizzle-orm'
import { staffIds } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { lockSeason, seasons } from '#play/seasons/index.ts'
import { msg } from '#rules/messages.ts'
import { neutralName } from '#rules/moderation.ts'
import { seasonPath } from '#rules/paths.ts'
import { renameWithSlug } from './rename-with-slug.ts'
import { organizationSponsorFields } from './sponsor-fields.ts'
import type { SubjectSource } from './subject.ts'

export const seasonSource: SubjectSource = {
  lock: lockSeason,
  async read(db, id) {
    const [season] = await db.select().from(seasons).where(eq(seasons.id, id))
    if (!season) return undefined
    const neutral = neutralName('season', id)
    const rename = (_ctx: Context, tx: Tx) => renameWithSlug(tx, seasons, id, neutral)
    const clearDescription = (_ctx: Context, tx: Tx) =>
      tx.update(seasons).set({ description: '' }).where(eq(seasons.id, id))
    return {
      title: season.name,
      path: seasonPath(season.slug),
      neutralName: neutral,
      ownerIds: await staffIds(db, season.organizationId),
      editPath: seasonPath(id),
      fields: [
        { part: 'name', label: msg('name'), value: season.name, remove: rename },
        { part: 'text', label: msg('description'), value: season.description, remove: clearDescription },
        ...(await organizationSponsorFields(db, season.organizationId)),
      ],
    }
  },
}

import { eq, sql } from 'drizzle-orm'
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core'
import { lockOrganization, organizations, staffIds } from '#hosting/organizations/index.ts'
import { ladders, laddersWhere, tiers } from '#hosting/tiers/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { neutralName } from '#rules/moderation.ts'
import { organizationPath } from '#rules/paths.ts'
import { renameWithSlug } from './rename-with-slug.ts'
import { organizationSponsorFields } from './sponsor-fields.ts'
import type { Field, SubjectSource } from './subject.ts'

async function tierFields(db: Db, organizationId: Id<'organization'>): Promise<Field[]> {
  const own = await laddersWhere(db, eq(ladders.organizationId, organizationId))
  return own.flatMap((ladder) =>
    ladder.tiers.map(({ id, name }, index): Field => {
      const neutral = `T${index + 1}`
      const remove = (_ctx: unknown, tx: Tx) => tx.update(tiers).set({ name: neutral }).where(eq(tiers.id, id))
      return { part: 'text', label: msg('tier name'), value: name === neutral ? null : name, remove }
    }),
  )
}

export const organizationSource: SubjectSource = {
  lock: lockOrganization,
  async read(db, id) {
    const [organization] = await db.select().from(organizations).where(eq(organizations.id, id))
    if (!organization) return undefined
    const { name, slug, logoUrl, bannerUrl, bio } = organization
    const neutral = neutralName('organization', id)
    const save = (changes: PgUpdateSetSource<typeof organizations>) => (_ctx: unknown, tx: Tx) =>
      tx.update(organizations).set(changes).where(eq(organizations.id, id))
    const links = Object.entries(organization.links).map(([site, url]): Field => {
      const others = sql`${organizations.links} - ${site}::text`
      return { part: 'text', label: msg('link'), value: url, remove: save({ links: others }) }
    })
    return {
      title: name,
      path: organizationPath(slug),
      neutralName: neutral,
      ownerIds: await staffIds(db, id),
      editPath: '/organize',
      fields: [
        {
          part: 'name',
          label: msg('name'),
          value: name,
          remove: (_ctx, tx) => renameWithSlug(tx, organizations, id, neutral),
        },
        { part: 'picture', label: msg('logo'), value: logoUrl, remove: save({ logoUrl: null }) },
        { part: 'picture', label: msg('banner'), value: bannerUrl, remove: save({ bannerUrl: null }) },
        { part: 'text', label: msg('bio'), value: bio, remove: save({ bio: null }) },
        ...links,
        ...(await tierFields(db, id)),
        ...(await organizationSponsorFields(db, id)),
      ],
    }
  },
}

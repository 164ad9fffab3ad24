import { and, desc, inArray } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import { LRUCache } from 'lru-cache'
import { organizations } from '#hosting/organizations/index.ts'
import { series } from '#hosting/series/index.ts'
import { ofKind, publiclyListed, tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { escapeHtml } from '#platform/html.ts'
import { anyone } from '#platform/http/access.ts'
import { originOf } from '#platform/http/origin.ts'
import { seasons } from '#play/seasons/index.ts'
import { organizationPath, publicPath, seasonPath, seriesPath } from '#rules/paths.ts'

/** Four kinds of these stay under the 50,000 addresses that a sitemap may hold. */
const MOST_OF_A_KIND = 12_000
const KEPT_MS = 600_000

/** Players and teams are left out: many are minors, and their pages are for those whom they send them to. */
async function listedPaths(db: Db): Promise<string[]> {
  const events = await db
    .select({ slug: tournaments.slug })
    .from(tournaments)
    .where(and(publiclyListed, ofKind('tournament')))
    .orderBy(desc(tournaments.startsAt))
    .limit(MOST_OF_A_KIND)
  const hostIds = db.selectDistinct({ id: tournaments.organizationId }).from(tournaments).where(publiclyListed)
  const hosts = await db
    .select({ slug: organizations.slug })
    .from(organizations)
    .where(inArray(organizations.id, hostIds))
    .limit(MOST_OF_A_KIND)
  const slugsOf = (table: typeof series | typeof seasons) =>
    db.select({ slug: table.slug }).from(table).where(inArray(table.organizationId, hostIds)).limit(MOST_OF_A_KIND)
  const allSeries = await slugsOf(series)
  const allSeasons = await slugsOf(seasons)
  return [
    '/tournaments',
    '/points-table',
    ...events.map(({ slug }) => publicPath(slug)),
    ...hosts.map(({ slug }) => organizationPath(slug)),
    ...allSeries.map(({ slug }) => seriesPath(slug)),
    ...allSeasons.map(({ slug }) => seasonPath(slug)),
  ]
}

/** The sitemap, and the robots.txt that names it. */
export function addSitemap(app: FastifyInstance, { db, config, clock }: Context): void {
  const options = { config: { access: anyone.name }, schema: { hide: true } }
  const kept = new LRUCache<string, string[]>({
    max: 1,
    ttl: KEPT_MS,
    ttlResolution: 0,
    perf: { now: () => clock().getTime() },
    fetchMethod: () => listedPaths(db),
  })

  app.get('/sitemap.xml', options, async (request, reply) => {
    const paths = await kept.forceFetch('paths')
    const urls = paths.map((path) => `<url><loc>${escapeHtml(originOf(request, config) + path)}</loc></url>\n`)
    return reply
      .type('application/xml; charset=utf-8')
      .send(
        `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`,
      )
  })

  app.get(
    '/robots.txt',
    options,
    async (request) => `User-agent: *\nAllow: /\nSitemap: ${originOf(request, config)}/sitemap.xml\n`,
  )
}

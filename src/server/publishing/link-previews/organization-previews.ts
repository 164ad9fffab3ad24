import type { Preview } from '#platform/pages/preview.ts'
import { GAMES } from '#rules/games.ts'
import { joined, msg } from '#rules/messages.ts'
import { organizationPath, seasonPath, seriesPath, tiersPath } from '#rules/paths.ts'
import { describeDays } from '#rules/scrims.ts'
import { imageOf, type Link, leadersOf, tableVersion } from './preview-parts.ts'

export async function organizationPreview(link: Link, slug: string): Promise<Preview> {
  const organization = await link.ask('GET /organizations/:id', { params: { id: slug } })
  return {
    path: organizationPath(organization.slug),
    title: msg('{name} on Assemble', { name: organization.name }),
    description: organization.bio?.slice(0, 200) ?? msg('Tournaments, scrims and prize record'),
    image: imageOf(link, 'organization', organization),
    renders: 'page',
  }
}

export async function seriesPreview(link: Link, idOrSlug: string): Promise<Preview> {
  const series = await link.ask('GET /scrims/:id', { params: { id: idOrSlug } })
  const { rows, matchesPlayed } = await link.ask('GET /scrims/:id/standings', { params: { id: series._id } })
  const page = { path: seriesPath(series.slug), title: series.name, renders: 'page' } as const
  if (rows.length > 0) {
    const image = imageOf(link, 'week', series, { version: tableVersion(matchesPlayed, rows) })
    return { ...page, image, description: msg('This week: {leaders}', { leaders: leadersOf(rows) }) }
  }
  const host = msg('{game} scrims by {organization}', {
    game: GAMES[series.game].name,
    organization: series.organizationName,
  })
  const image = imageOf(link, 'organization', { _id: series.organizationId, sponsors: series.sponsors })
  return { ...page, image, description: joined([host, describeDays(series.days)], ' · ') }
}

export async function seasonPreview(link: Link, idOrSlug: string): Promise<Preview> {
  const season = await link.ask('GET /seasons/:id', { params: { id: idOrSlug } })
  const { rows, eventsPlayed } = await link.ask('GET /seasons/:id/standings', { params: { id: season._id } })
  const page = { path: seasonPath(season.slug), title: season.name, renders: 'page' } as const
  if (rows.length > 0) {
    const image = imageOf(link, 'season', season, { version: tableVersion(eventsPlayed, rows) })
    const description = msg('After {count, plural, one {# event} other {# events}}: {leaders}', {
      count: eventsPlayed,
      leaders: leadersOf(rows),
    })
    return { ...page, image, description }
  }
  const description = msg('{game} season by {organization}', {
    game: GAMES[season.game].name,
    organization: season.organizationName,
  })
  const image = imageOf(link, 'organization', { _id: season.organizationId, sponsors: season.sponsors })
  return { ...page, image, description }
}

export async function tiersPreview(link: Link, id: string): Promise<Preview> {
  const { ladder } = await link.ask('GET /ladders/:id/standings', { params: { id } })
  return {
    path: tiersPath(id),
    title: msg('{game} tiers of {organization}', {
      game: GAMES[ladder.game].name,
      organization: ladder.organizationName,
    }),
    description: msg("This week's tables, and who goes up and down"),
    image: imageOf(link, 'organization', { _id: ladder.organizationId, sponsors: ladder.sponsors }),
    renders: 'page',
  }
}

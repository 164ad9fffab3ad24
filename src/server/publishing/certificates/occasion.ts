import { getOrganization } from '#hosting/organizations/index.ts'
import { groundOf, sponsorsOf } from '#hosting/sponsors/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { findImage } from '#people/images/index.ts'
import type { Db } from '#platform/db/db.ts'
import { gameNameOf } from '#rules/games.ts'
import { dateOf, type Words } from '#rules/messages.ts'
import type { Occasion } from './draw-pages.ts'

/** The day on which it started, in its own zone. */
export function dayHeld({ startsAt, timeZone }: Tournament): Words {
  return dateOf(startsAt, { day: 'numeric', month: 'long', year: 'numeric', timeZone })
}

async function readSponsors(db: Db, { id, organizationId }: Tournament): Promise<Occasion['sponsors']> {
  const sponsors: Occasion['sponsors'] = []
  for (const { logoUrl, ground } of await sponsorsOf(db, { organizationId, tournamentId: id })) {
    const logo = await findImage(db, logoUrl)
    if (logo) sponsors.push({ logo, ground })
  }
  return sponsors
}

/** What every certificate of a tournament shows. */
export async function readOccasion(db: Db, tournament: Tournament, origin: string): Promise<Occasion> {
  const { name, logoUrl } = await getOrganization(db, tournament.organizationId)
  const logo = await findImage(db, logoUrl)
  return {
    event: tournament.name,
    game: gameNameOf(tournament),
    date: dayHeld(tournament),
    organizer: { name, logoUrl, logo, ground: logo && (await groundOf(logo)) },
    sponsors: await readSponsors(db, tournament),
    origin,
  }
}

import type { Wire } from '#contract/calls.ts'
import { organizationPath, publicPath } from '#rules/paths.ts'

const SCHEMA = 'https://schema.org/'
const PAISE = 100

/** A tournament as a schema.org event. `image` is a path on this site. */
export function eventMarkup(tournament: Wire<'GET /tournaments/:id'>, origin: string, image: string) {
  const { name, status, slots, slotsTaken } = tournament
  const url = origin + publicPath(tournament.slug)
  const offer = {
    '@type': 'Offer',
    url,
    price: tournament.entryFee / PAISE,
    priceCurrency: 'INR',
    availability: SCHEMA + (slotsTaken < slots ? 'InStock' : 'SoldOut'),
    validFrom: tournament.registrationOpensAt,
    validThrough: tournament.registrationClosesAt,
  }
  return {
    '@type': 'SportsEvent',
    name,
    url,
    description: (tournament.shownOverview ?? tournament.overview).slice(0, 300) || undefined,
    image: origin + image,
    startDate: tournament.startsAt,
    eventStatus: SCHEMA + (status === 'cancelled' ? 'EventCancelled' : 'EventScheduled'),
    eventAttendanceMode: `${SCHEMA}OnlineEventAttendanceMode`,
    location: { '@type': 'VirtualLocation', url },
    organizer: {
      '@type': 'Organization',
      name: tournament.organizationName,
      url: origin + organizationPath(tournament.organizationSlug),
    },
    offers: status === 'upcoming' || status === 'registration' ? offer : undefined,
  }
}

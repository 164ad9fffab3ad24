import { SITE_DESCRIPTION } from '#platform/pages/document.ts'
import type { Preview, Previews } from '#platform/pages/preview.ts'
import { msg } from '#rules/messages.ts'
import { isEmbedPath } from '#rules/paths.ts'
import { organizationPreview, seasonPreview, seriesPreview, tiersPreview } from './organization-previews.ts'
import { invitationPreview, playerPreview, teamPreview } from './people-previews.ts'
import {
  claimPreview,
  embedPreview,
  entryFormPreview,
  signedInTournamentPreview,
  tournamentPreview,
} from './tournament-previews.ts'

const ICON = '/icon-512.png'

const FRONT_PAGE: Preview = { path: '/', title: 'Assemble', description: SITE_DESCRIPTION, image: ICON }

const MAKER: Preview = {
  path: '/points-table',
  title: msg('Points table maker'),
  description: msg(
    'Paste your BGMI, Free Fire or CODM results, and download the points table. Free, and without an account.',
  ),
  image: ICON,
}

const LISTING: Preview = {
  path: '/tournaments',
  title: msg('Tournaments and scrims on Assemble'),
  description: msg('Find a BGMI, Free Fire or CODM event to play, or watch a live table.'),
  image: ICON,
  renders: 'page',
}

/** The same for every pass, whose token the server never sees in the page's address. */
const PASS: Preview = {
  path: '/pass',
  title: msg('Your team pass'),
  description: msg('Your slot, your matches, and the room ID and password. Keep this link within your team.'),
  image: ICON,
  noindex: true,
  renders: 'frame',
}

/** The same for every certificate, so that no chat app or search engine keeps a name. */
const CERTIFICATE: Omit<Preview, 'path'> = {
  title: msg('Check a certificate'),
  description: msg('See whether this certificate is valid today.'),
  image: ICON,
  noindex: true,
  renders: 'frame',
}

/** The previews of the pages that people send each other. */
export const previewOf: Previews = async (url, ask, { language }) => {
  const link = { url, ask, language }
  const [, page, id = '', part] = url.pathname.toLowerCase().split('/')
  const code = url.searchParams.get('code') ?? ''
  if (page === 't' && part === 'claim') return claimPreview(link, code)
  if (page === 't' && part === 'enter') return entryFormPreview(link, id)
  if (page === 't') return tournamentPreview(link, id)
  if (page === 'tournamentdetails') return signedInTournamentPreview(link)
  if (isEmbedPath(url.pathname)) return embedPreview(link, id)
  if (page === 'o') return organizationPreview(link, id)
  if (page === 'scrims') return seriesPreview(link, id)
  if (page === 'tiers') return tiersPreview(link, id)
  if (page === 'seasons') return seasonPreview(link, id)
  if (page === 'p') return playerPreview(link, id)
  if (page === 'team') return teamPreview(link, id)
  if (page === 'join') return invitationPreview(link, code)
  if (page === 'tournaments') return LISTING
  if (page === 'points-table') return MAKER
  if (page === 'pass') return PASS
  if (page === 'c') return { ...CERTIFICATE, path: url.pathname }
  return url.pathname === '/' ? FRONT_PAGE : undefined
}

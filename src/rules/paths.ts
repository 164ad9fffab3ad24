const HERE = 'https://here.invalid'

/** `address` as a path on our own site, or nothing if a browser could read it as leading anywhere else. */
export function ownPath(address: string): string | undefined {
  try {
    const { origin, pathname, search } = new URL(address, HERE)
    return origin === HERE && /^\/(?!\/)/.test(pathname) ? pathname + search : undefined
  } catch {
    return undefined
  }
}

// Addresses of pages. They are here because the server's notifications link to some.
export const tournamentPath = (id: string) => `/TournamentDetails?id=${id}`
export const detailsPath = (id: string) => `${tournamentPath(id)}&tab=details`
export const matchesPath = (id: string) => `${tournamentPath(id)}&tab=matches`
export const resultsPath = (id: string) => `${tournamentPath(id)}&tab=results`
/** With the token of a pass, which follows the # as in `passPath`. */
export const duelPath = (duelId: string, token?: string) => `/duel/${duelId}${token ? `#${token}` : ''}`
export const loungePath = (game: string) => `/TeamLounge?game=${game}`
export const gameFormPath = (game: string) => `/AccountCenter?item=${game}`
export const playerPath = (assembleId: string) => `/p/${assembleId}`
export const teamPath = (teamId: string) => `/team/${teamId}`
export const organizationPath = (slug: string) => `/o/${slug}`
export const checkoutPath = (entryId: string) => `/payment?entry=${entryId}`
export const receiptPath = (paymentId: string) => `/receipt?payment=${paymentId}`
export const consolePath = (tournamentId: string, tab = 'overview') => `/organize/${tournamentId}?tab=${tab}`
export const lobbyPath = (tournamentId: string, groupId: string) =>
  `${consolePath(tournamentId, 'matches')}&group=${groupId}`
export const moneyTabPath = (tournamentId: string) => consolePath(tournamentId, 'money')
export const bansPath = (organizationId: string) => `/organize/bans?organization=${organizationId}`
export const tiersPath = (ladderId: string) => `/tiers/${ladderId}`
export const manageTiersPath = (organizationId: string, game?: string) =>
  `/organize/tiers?organization=${organizationId}${game ? `&game=${game}` : ''}`
export const apiKeysPath = (organizationId: string) => `/organize/keys?organization=${organizationId}`
export const ORGANIZER_LOGIN_PATH = '/OrganizerLoginViaEmail'
export const CONTACTS_PATH = '/AccountCenter?item=email'
export const PRIZES_PATH = '/prizes'
export const FAILURES_PATH = '/operator?tab=failures'
export const publicPath = (slug: string) => `/t/${slug}`
export const embedPath = (slug: string) => `/embed/${slug}`
export const isEmbedPath = (path: string) => /^\/embed\//i.test(path)
export const seasonPath = (idOrSlug: string) => `/seasons/${idOrSlug}`
export const manageSeasonPath = (seasonId: string) => `/organize/seasons?season=${seasonId}`
export const seriesPath = (idOrSlug: string) => `/scrims/${idOrSlug}`
export const certificatePath = (code: string) => `/c/${code}`
/** The token follows the #, which a browser sends to no server, so it is in no log, referrer or link preview. */
export const passPath = (token: string) => `/pass#${token}`
/** A chat app may take the sentence's full stop or bracket into the link. */
export const tokenInHash = (hash: string) => /^#(\w+)/.exec(hash)?.[1]
export const ALERTS_PATH = '/AccountCenter?item=alerts'
export const claimPath = (slug: string, code: string) => `${publicPath(slug)}/claim?code=${code}`
export const entryFormPath = (slug: string) => `${publicPath(slug)}/enter`

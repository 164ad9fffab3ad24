import { API_BASE } from '#contract/base.ts'
import { ID } from '#contract/fields.ts'
import type { Context } from '#platform/context.ts'
import type { Previews } from '#platform/http/web.ts'
import { GAMES } from '#rules/games.ts'
import { getProfile } from '../profiles/index.ts'
import { getTeam, teamOfLink } from '../teams/index.ts'

/** The previews of a player's page, a team's page and an invite link. */
export function createPreviews(ctx: Context): Previews {
  const cardOf = (owner: string) => `${API_BASE}/${owner}/card.png?use=preview`
  return async ({ pathname, searchParams }) => {
    const [, page, id = ''] = pathname.toLowerCase().split('/')
    if (page === 'p') {
      const { username, tagline, assembleId, pageHidden } = await getProfile(ctx.db, { assembleId: id })
      if (pageHidden) return undefined
      const description = tagline ?? 'Esports card and career'
      return { title: `${username ?? 'Player'} on Assemble`, description, image: cardOf(`players/${assembleId}`) }
    }
    const teamId = page === 'join' ? await teamOfLink(ctx, searchParams.get('code') ?? '') : page === 'team' && id
    if (!teamId || !ID.test(teamId)) return undefined
    const { name, game, tagline } = await getTeam(ctx.db, teamId)
    const title = `${page === 'join' ? 'Join ' : ''}${name} on Assemble`
    return { title, description: `${GAMES[game].name} team. ${tagline}`, image: cardOf(`teams/${teamId}`) }
  }
}

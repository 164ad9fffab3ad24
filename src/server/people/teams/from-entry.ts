import { eq } from 'drizzle-orm'
import { addressOf } from '#contract/base.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import type { User } from '../accounts/index.ts'
import { createTeam } from './joining.ts'
import { invalidateTeamPages } from './news.ts'
import { getTeam, lockTeam, membershipsOf, type Team } from './queries.ts'
import { teams } from './tables.ts'

export function namedWithArtwork(name: string) {
  const artwork = (kind: string) => addressOf('GET /artwork/:kind', { params: { kind }, query: { name } })
  return { name, logoUrl: artwork('logo'), bannerUrl: artwork('banner') }
}

/**
 * The locked team that a locked player enters with, made now if they have none. One that was made this way follows
 * the name that its leader enters under, until someone joins it or it is given a tagline.
 */
export async function teamToLead(ctx: Context, tx: Tx, user: User, game: ProfileGame, name: string): Promise<Team> {
  const memberships = await membershipsOf(tx, user.id)
  const membership = memberships.find((membership) => membership.game === game)
  if (!membership) {
    const details = { ...namedWithArtwork(name), game, tagline: '', description: '' }
    const teamId = await createTeam({ ...ctx, db: tx }, user.id, details)
    const team = await getTeam(tx, teamId)
    await invalidateTeamPages(ctx, tx, team)
    return team
  }

  const team = await lockTeam(tx, membership.teamId)
  if (team.leaderId !== user.id) throw new Refusal('plays_for_other_team', { team: team.name, game: GAMES[game].name })
  if (team.tagline || team.members.length > 1 || team.name === name) return team
  const renamed = namedWithArtwork(name)
  await tx.update(teams).set(renamed).where(eq(teams.id, team.id))
  await invalidateTeamPages(ctx, tx, team)
  return { ...team, ...renamed }
}

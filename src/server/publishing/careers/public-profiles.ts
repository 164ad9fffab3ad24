import { notFound } from '#contract/not-found.ts'
import { gameProfilesOf, presentGameProfile } from '#people/game-profiles/index.ts'
import { getProfile } from '#people/profiles/index.ts'
import { getTeam, membershipsOf, presentTeam } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { enteredBy, startedBy, totalsOf } from './career.ts'

// What a card is drawn from. A page adds the latest results, which cost more to compute.

const isHidden = (profile: { pageHidden: boolean; suspendedBecause: string | null }) =>
  profile.pageHidden || profile.suspendedBecause !== null

export async function playerPage(ctx: Context, assembleId: string, viewerId?: Id<'user'>) {
  const { db } = ctx
  const profile = await getProfile(db, { assembleId })
  const { id } = profile
  if (isHidden(profile) && id !== viewerId) throw notFound('player')
  const gameProfiles = await gameProfilesOf(db, id)
  const memberships = await membershipsOf(db, id)
  const totals = await totalsOf(ctx, startedBy(db, id))
  return {
    ...profile,
    games: gameProfiles.filter(({ selected }) => selected).map(presentGameProfile),
    teams: memberships.map((team) => ({ ...team, _id: team.teamId })),
    career: { games: totals },
  }
}

const HIDDEN = { assembleId: null, username: null, avatarUrl: null }

/** A team's card has the look of its leader's. */
export async function teamPage(ctx: Context, teamId: Id<'team'>) {
  const { db } = ctx
  const team = await getTeam(db, teamId)
  const players = await Promise.all(
    team.members.map(async ({ userId, role }) => {
      const profile = await getProfile(db, userId)
      return { ...profile, role, ...(isHidden(profile) && HIDDEN) }
    }),
  )
  const { cardTheme = 'BLUE', cardMode = 'dark' } = players[0] ?? {}
  return {
    ...presentTeam(team),
    cardTheme,
    cardMode,
    players,
    career: { games: await totalsOf(ctx, enteredBy(teamId)) },
  }
}

import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { findTeams, requestsOf, type Team } from './queries.ts'

/** A team under the specification's names. */
export function presentTeam(team: Team) {
  const { id, name, game, leaderId, memberIds } = team
  const names = { _id: id, teamName: name, teamForWhichGame: game, teamLeader: leaderId, teamMembers: memberIds }
  return { ...team, ...names, numberOfMembers: memberIds.length }
}

/** Only its members see a team's UIDs, invites and requests, and only its leader sees its link. */
export async function teamsSeenBy({ db, clock }: Context, userId: Id<'user'>, teamIds: Id<'team'>[]) {
  const teams = await findTeams(db, teamIds)
  return Promise.all(
    teams.map(async (team) => {
      const { linkCode: code, linkExpiresAt: expiresAt } = team
      const isMember = team.memberIds.includes(userId)
      const requests = isMember ? await requestsOf(db, team.id) : []
      return {
        ...presentTeam(team),
        players: team.members.map((member) => ({ ...member, gameId: isMember ? member.gameUid : null })),
        invited: requests.filter(({ kind }) => kind === 'invite'),
        joinRequests: requests.filter(({ kind }) => kind === 'request'),
        inviteLink: team.leaderId === userId && code && expiresAt && expiresAt > clock() ? { code, expiresAt } : null,
      }
    }),
  )
}

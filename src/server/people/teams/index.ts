export { idFromQueryOrBody, leaderInPath, leaderOf } from './access.ts'
export { namedWithArtwork, teamToLead } from './from-entry.ts'
export { admitPlayer, answerTeamRequest, createTeam, createTeamRequest } from './joining.ts'
export { handOverLead } from './leading.ts'
export { dissolveTeam, removeFromTeam } from './leaving.ts'
export { teamOfLink } from './links.ts'
export { invalidateTeamPages } from './news.ts'
export { presentTeam, teamsSeenBy } from './present.ts'
export {
  findTeams,
  getTeam,
  type Lead,
  lockAsLeader,
  lockTeam,
  membershipsOf,
  requestsFor,
  type Team,
} from './queries.ts'
export { teamRoutes } from './routes.ts'
export { teamMembers, teamRef, teamRequests, teams } from './tables.ts'

export { getTeam, invitesFor, membershipsOf } from './queries.ts'
export { answer, createTeam, propose } from './roster.ts'
export { teamRoutes } from './routes.ts'
export { teamRef } from './tables.ts'

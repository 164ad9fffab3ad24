export { leaveEveryTeam } from './departures.ts'
export { rosterRoutes } from './routes.ts'

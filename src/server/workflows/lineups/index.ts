export { leaveEveryTeam } from './departures.ts'
export { lineupRoutes } from './routes.ts'

export { claimRoutes } from './claim-routes.ts'
export { entryOfClaimLink } from './claims.ts'
export { leaveEveryTeam } from './departures.ts'
export { lineupRoutes } from './routes.ts'

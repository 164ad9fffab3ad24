export { followTeamName } from './follow-team.ts'
export { renamingRoutes } from './routes.ts'

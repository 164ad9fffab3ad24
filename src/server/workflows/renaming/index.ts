export { followTeamName, renameReservations } from './follow-team.ts'
export { renamingRoutes } from './routes.ts'

export { bannedTeamIds, imposeBan } from './bans.ts'
export { banRoutes } from './routes.ts'

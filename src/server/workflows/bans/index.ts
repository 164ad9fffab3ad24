export { ban, bannedTeams } from './bans.ts'
export { banRoutes } from './routes.ts'

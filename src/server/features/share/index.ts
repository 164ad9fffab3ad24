export { composer } from './discord-posts.ts'
export { shareRoutes } from './routes.ts'

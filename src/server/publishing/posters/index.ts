export { composer } from './discord-posts.ts'
export { posterRoutes } from './routes.ts'

export { createPostComposer } from './discord-posts.ts'
export { posterRoutes } from './routes.ts'

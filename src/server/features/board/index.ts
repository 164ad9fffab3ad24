export { post, postsOf } from './posts.ts'
export { boardRoutes } from './routes.ts'
export { boardPosts } from './tables.ts'

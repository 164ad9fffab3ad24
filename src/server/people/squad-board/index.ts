export { postsOf, postToBoard } from './posts.ts'
export { squadBoardRoutes } from './routes.ts'
export { boardPosts } from './tables.ts'

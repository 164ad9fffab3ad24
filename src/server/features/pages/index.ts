export { createPreviews } from './previews.ts'
export { pageRoutes } from './routes.ts'

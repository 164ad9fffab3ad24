export { localRoutes } from './routes.ts'

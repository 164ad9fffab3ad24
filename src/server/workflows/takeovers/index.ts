export { takeoverRoutes } from './routes.ts'

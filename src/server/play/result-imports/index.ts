export { resultImportRoutes } from './routes.ts'

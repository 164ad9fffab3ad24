export { entryOfPass } from './passes.ts'
export { passRoutes } from './routes.ts'

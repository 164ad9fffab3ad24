export { entryOfPass, replacePass } from './passes.ts'
export { passRoutes } from './routes.ts'

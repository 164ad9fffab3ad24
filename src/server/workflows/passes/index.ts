export { entryOfPass, replacePass } from './passes.ts'
export { passRoutes } from './routes.ts'
export { carriesOnlyReplacedPasses } from './sending.ts'

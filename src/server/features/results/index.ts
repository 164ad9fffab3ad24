export { completeTournament, postResult } from './post-result.ts'
export { qualifiersOf, requireFinished } from './qualifiers.ts'
export { resultRoutes } from './routes.ts'

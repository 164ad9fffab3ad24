export { withdrawalRoutes } from './routes.ts'
export { rejectEntry } from './withdrawals.ts'

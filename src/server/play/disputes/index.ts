export { countOpenDisputes, disputesBy, requireAnswered } from './disputes.ts'
export { disputeRoutes } from './routes.ts'
export { disputes } from './tables.ts'

export { countOpenDisputes, disputesBy, requireDisputesAnswered } from './disputes.ts'
export { disputeRoutes } from './routes.ts'
export { disputes } from './tables.ts'

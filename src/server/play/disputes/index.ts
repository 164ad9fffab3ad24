export { countOpenDisputes, disputesBy, disputesWhere, requireDisputesAnswered } from './disputes.ts'
export { disputeRoutes } from './routes.ts'
export { disputes } from './tables.ts'

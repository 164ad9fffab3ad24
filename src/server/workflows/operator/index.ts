export { grantOperator, revokeOperator } from './accounts.ts'
export { logAsOperator } from './log.ts'
export { operatorRoutes } from './routes.ts'

export { grantOperator } from './accounts.ts'
export { logAsOperator } from './log.ts'
export { operatorRoutes } from './routes.ts'

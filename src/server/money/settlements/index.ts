export { booksOf, findUnsettledTournament } from './balances.ts'
export { recordSettlement } from './record-settlement.ts'
export { settlementRoutes } from './routes.ts'

export { bookInLedger, SIDES } from './ledger.ts'
export { ledger } from './tables.ts'

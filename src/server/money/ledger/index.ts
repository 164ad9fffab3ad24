export { book, SIDES } from './ledger.ts'
export { ledger } from './tables.ts'

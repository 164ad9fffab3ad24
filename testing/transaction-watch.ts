import { AsyncLocalStorage } from 'node:async_hooks'
import pg from 'pg'

// On the embedded database, a query that goes around its open transaction waits for ever. On PostgreSQL it takes a
// second connection and nothing shows, so the tests' pools refuse it.

const currentTransaction = new AsyncLocalStorage()

const { connect } = pg.Pool.prototype
pg.Pool.prototype.connect = function connectUnlessInTransaction(...args) {
  if (currentTransaction.getStore()?.open) throw new Error('A query went around its transaction. Pass `tx` down')
  return connect.apply(this, args)
}

export function watchTransactions(db) {
  const { transact } = db
  db.transact = (work) =>
    transact(async (tx) => {
      const transaction = { open: true }
      try {
        return await currentTransaction.run(transaction, work, tx)
      } finally {
        transaction.open = false
      }
    })
}

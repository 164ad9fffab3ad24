import pg from 'pg'
import type { Limits } from './limits.ts'
import { Blocked } from './lock-waits.ts'
import { Outage } from './outage.ts'

export const CONNECTIONS = 10
/** A server that is at work ends a statement by itself. This much later, it is taken to be gone. */
const SILENCE_PAST_LIMIT_MS = 5000

const LOCK_TIMEOUT_OR_DEADLOCK = /^(55P03|40P01)$/
const STATEMENT_TIMEOUT = '57014'
/** Out of disk, memory or connections, shutting down or starting, failing to read or write, or tired of waiting. */
const SERVER_TROUBLE = /^(53|57P|58|25P03)/
const READ = /^\s*select\b/i

export type Query = (statement: string | pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>

/** The pool. Whatever goes wrong between here and the server leaves it as an `Outage`, or as `Blocked`. */
export function createConnections(options: pg.ClientConfig, limits: Limits | undefined, warn: (err: Error) => void) {
  const pool = new pg.Pool({ ...options, ...(limits && poolOptionsFor(limits)), max: CONNECTIONS })
  const clients = new Set<pg.PoolClient>()
  const waiting = new Set<(outage: Outage) => void>()
  let frozen = false

  // Unheard, either error would end the process. The query that was under way fails by itself.
  pool.on('error', () => {})
  pool.on('connect', (client) => clients.add(client.on('error', warn)))
  pool.on('remove', (client) => clients.delete(client))

  const notAnswering = () => new Outage('unavailable', 'The database does not answer')

  function connect(): Promise<pg.PoolClient> {
    if (frozen) throw notAnswering()
    const connecting = pool.connect()
    return new Promise((resolve, reject) => {
      waiting.add(reject)
      connecting.then(
        (client) => (waiting.delete(reject) ? resolve(client) : client.release()),
        (cause: Error) => {
          waiting.delete(reject)
          const allWereBusy = cause.message === 'timeout exceeded when trying to connect'
          reject(new Outage(allWereBusy ? 'overloaded' : 'unavailable', 'No connection was to be had', cause))
        },
      )
    })
  }

  /** Runs one statement, which is its own transaction. */
  async function queryAlone(...[statement, values]: Parameters<Query>): Promise<pg.QueryResult> {
    const client = await connect()
    try {
      const result = await client.query(statement, values)
      client.release()
      return result
    } catch (error) {
      const text = textOf(statement)
      const failure = explain(error, text, values)
      // A text of several statements may have begun a transaction.
      client.release(failure instanceof Outage || text.includes(';'))
      throw READ.test(text) ? failure : asUnconfirmed(failure)
    }
  }

  async function transaction<T>(begin: string, work: (query: Query) => Promise<T>): Promise<T> {
    const client = await connect()
    // It has ended the transaction, whatever `work` makes of it.
    let interruption: Blocked | Outage | undefined
    async function query(...[statement, values]: Parameters<Query>): Promise<pg.QueryResult> {
      if (interruption) throw interruption
      try {
        return await client.query(statement, values)
      } catch (error) {
        const failure = explain(error, textOf(statement), values)
        if (failure instanceof Blocked || failure instanceof Outage) interruption ??= failure
        throw failure
      }
    }

    let committing = false
    try {
      await query(begin)
      const outcome = await work(query)
      if (interruption) throw interruption
      committing = true
      await query('commit')
      client.release()
      return outcome
    } catch (error) {
      const failure = interruption ?? error
      // Closing the connection undoes the transaction too, and waits for no answer.
      const rolledBack = !(failure instanceof Outage) && (await client.query('rollback').catch(warn))
      client.release(!rolledBack)
      throw committing ? asUnconfirmed(failure) : failure
    }
  }

  return {
    query: queryAlone,
    transaction,

    /** While the server is frozen nothing waits for it, since its own time limits have stopped with it. */
    setFrozen(isFrozen: boolean): void {
      frozen = isFrozen
      if (!frozen) return
      for (const giveUp of waiting) giveUp(notAnswering())
      waiting.clear()
      for (const client of clients) client.connection.stream.destroy()
    },

    close: () => pool.end(),
  }
}

function poolOptionsFor({ firstLockMs, statementMs, idleInTransactionMs, connectionMs }: Limits): pg.PoolConfig {
  return {
    connectionTimeoutMillis: connectionMs,
    query_timeout: statementMs + SILENCE_PAST_LIMIT_MS,
    // Not as parameters of the connection, which a pooler would refuse.
    onConnect: (client) =>
      client.query(`set lock_timeout = ${firstLockMs}; set statement_timeout = ${statementMs};
        set idle_in_transaction_session_timeout = ${idleInTransactionMs}`),
  }
}

const textOf = (statement: string | pg.QueryConfig) => (typeof statement === 'string' ? statement : statement.text)

/** An error that is the statement's own fault stays as it is. */
function explain(error: unknown, text: string, values: unknown[] = []): unknown {
  if (error instanceof TypeError || error instanceof RangeError) return error
  if (!(error instanceof pg.DatabaseError)) return new Outage('unavailable', 'The connection was lost', error)
  const { code = '' } = error
  if (LOCK_TIMEOUT_OR_DEADLOCK.test(code)) return new Blocked(`${text} ${values}`, error)
  if (code === STATEMENT_TIMEOUT) return new Outage('overloaded', 'A statement took too long', error)
  return SERVER_TROUBLE.test(code) ? new Outage('unavailable', 'The database is in trouble', error) : error
}

function asUnconfirmed(failure: unknown): unknown {
  const unanswered = failure instanceof Outage && failure.kind === 'unavailable'
  return unanswered ? new Outage('unconfirmed', 'A change got no answer', failure.cause) : failure
}

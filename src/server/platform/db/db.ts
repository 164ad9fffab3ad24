import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

export const DRIZZLE_OPTIONS = { casing: 'snake_case' } as const

/** One connection, or a pool of them, as a driver hands it over. */
export interface Session {
  orm: PgDatabase<PgQueryResultHKT>
  /** Plain SQL. Without values, `text` may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>
}

export interface Listener {
  onMessage(payload: string): void
  /** Called with false when messages may be getting lost, and with true once they flow again. */
  onConnection(connected: boolean): void
}

export interface Driver extends Session {
  transaction<T>(work: (session: Session) => Promise<T>): Promise<T>
  /** Runs `work` while no other process does, and gives it the means to apply the migrations in a folder. */
  exclusively<T>(work: (migrate: (folder: string) => Promise<void>) => Promise<T>): Promise<T>
  listen(channel: string, listener: Listener): Promise<void>
  /** Ends when the listener has been told of everything that was committed before the call. */
  catchUp(): Promise<void>
  /** Whether the database answers within a moment, however busy its connections are. */
  answers(): Promise<boolean>
  close(): Promise<void>
}

type Queries = Pick<Session['orm'], 'select' | 'selectDistinct' | 'insert' | 'update' | 'delete' | 'execute' | '$count'>

export interface Db extends Queries, Pick<Session, 'executeSql'> {
  /** Runs `work` as one transaction. On a transaction, it joins that one. */
  transact<T>(work: (tx: Tx) => Promise<T>): Promise<T>
}

/** The embedded database has one connection, so a query that goes around an open transaction waits forever. */
export interface Tx extends Db {
  afterCommit(effect: () => void): void
}

export function createDb(driver: Driver): Db {
  async function transact<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    let effects: (() => void)[] = []
    const outcome = await driver.transaction(({ orm, executeSql }) => {
      // Those of an earlier try were undone with it.
      effects = []
      const tx: Tx = Object.assign(orm, {
        executeSql,
        transact: <U>(inner: (tx: Tx) => Promise<U>) => inner(tx),
        afterCommit: (effect: () => void) => void effects.push(effect),
      })
      return work(tx)
    })
    for (const effect of effects) effect()
    return outcome
  }
  return Object.assign(driver.orm, { executeSql: driver.executeSql, transact })
}

/** Runs several reads against one state of the data. */
export function inSnapshot<T>(db: Db, read: (db: Db) => Promise<T>): Promise<T> {
  return db.transact(async (tx) => {
    await tx.executeSql('set transaction isolation level repeatable read, read only')
    return read(tx)
  })
}

/** Does an action and undoes it, for a preview that cannot differ from the action, or refuse for another reason. */
export async function rehearse<T>(db: Db, action: (tx: Tx) => Promise<T>): Promise<T> {
  class Undo extends Error {
    constructor(readonly outcome: T) {
      super('A rehearsal is over')
    }
  }
  try {
    return await db.transact(async (tx) => {
      throw new Undo(await action(tx))
    })
  } catch (error) {
    if (error instanceof Undo) return error.outcome
    throw error
  }
}

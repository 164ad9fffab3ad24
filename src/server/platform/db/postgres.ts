import { drizzle } from 'drizzle-orm/node-postgres'
import { migrate } from 'drizzle-orm/node-postgres/migrator'
import pg from 'pg'
import { SetupError } from '../config.ts'
import type { Log } from '../log.ts'
import { DRIZZLE_OPTIONS, type Driver, type Listener, type Session } from './db.ts'

const OLDEST_SERVER = 15
const SETUP_LOCK = 0x41_53_4d
const RECONNECT_MS = 1000
const DEADLOCK = '40P01'

export async function openPostgres(connectionString: string, log: Log): Promise<Driver> {
  const options = {
    connectionString,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  }
  const pool = new pg.Pool({ ...options, max: 10 })
  const warn = (err: Error) => log.warn({ err }, 'a database connection was lost')
  // Unheard, either event would end the process. The query that was under way fails by itself.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', warn))
  await checkServer(pool)
  let stopListening = async () => {}

  async function withClient<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await pool.connect()
    return work(client).finally(() => client.release())
  }

  /** PostgreSQL ends a deadlock by undoing one side. Effects wait for the commit, so that side can be run again. */
  function transaction<T>(work: (session: Session) => Promise<T>, triesLeft = 3): Promise<T> {
    return withClient(async (client) => {
      try {
        await client.query('begin')
        const outcome = await work(session(client))
        await client.query('commit')
        return outcome
      } catch (error) {
        await client.query('rollback').catch(warn)
        throw error
      }
    }).catch((err) => {
      if ((err?.cause ?? err)?.code !== DEADLOCK || triesLeft === 1) throw err
      log.warn({ err }, 'a transaction is run again after a deadlock')
      return transaction(work, triesLeft - 1)
    })
  }

  return {
    ...session(pool),

    transaction,

    exclusively: (work) =>
      withClient(async (client) => {
        await client.query('select pg_advisory_lock($1)', [SETUP_LOCK])
        try {
          return await work((migrationsFolder) => migrate(drizzle(client), { migrationsFolder }))
        } finally {
          await client.query('select pg_advisory_unlock($1)', [SETUP_LOCK])
        }
      }),

    async listen(channel, listener) {
      stopListening = await keepListening(options, channel, listener, warn)
    },

    async close() {
      await stopListening()
      await pool.end()
    },
  }
}

function session(client: pg.Pool | pg.PoolClient): Session {
  return {
    orm: drizzle(client, DRIZZLE_OPTIONS),
    executeSql: async (text, values) => [await client.query(text, values)].flat().at(-1) ?? { rows: [] },
  }
}

async function checkServer(pool: pg.Pool): Promise<void> {
  try {
    const { rows } = await pool.query<{ major: number }>(
      `select current_setting('server_version_num')::int / 10000 as major`,
    )
    const major = rows[0]?.major ?? 0
    if (major < OLDEST_SERVER) throw new Error(`it is version ${major}, and ${OLDEST_SERVER} is the oldest that works`)
  } catch (error) {
    await pool.end()
    const cause = error instanceof AggregateError ? error.errors[0] : error
    throw new SetupError(
      `Cannot use the PostgreSQL server in DATABASE_URL: ${cause instanceof Error ? cause.message : cause}`,
    )
  }
}

/** Holds a connection of its own open for LISTEN, and makes a new one whenever it drops. Returns the way to stop. */
async function keepListening(
  options: pg.ClientConfig,
  channel: string,
  listener: Listener,
  warn: (err: Error) => void,
) {
  let client: pg.Client
  let retry: NodeJS.Timeout | undefined
  let stopped = false

  async function connect(): Promise<void> {
    client = new pg.Client({ ...options, application_name: 'assemble listener' })
    client.on('error', warn)
    client.on('notification', ({ payload = '' }) => listener.onMessage(payload))
    client.once('end', () => {
      if (stopped) return
      listener.onConnection(false)
      retry = setTimeout(connect, RECONNECT_MS)
    })
    try {
      await client.connect()
      await client.query(`listen ${pg.escapeIdentifier(channel)}`)
      listener.onConnection(true)
    } catch {
      await client.end()
    }
  }

  await connect()
  return async () => {
    stopped = true
    clearTimeout(retry)
    await client.end()
  }
}

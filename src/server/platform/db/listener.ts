import pg from 'pg'
import { endsWithin } from '../ends-within.ts'
import type { Listener } from './db.ts'

const RECONNECT_MS = 1000
const HEARTBEAT_MS = 3000
/** A connection that is asked nothing hard, and says nothing for this long, is given up. */
const SILENCE_MS = 4000

interface Watcher extends Listener {
  /** True when the server has let a new connection wait too, and false once it answers, if only to refuse. */
  onFrozen(frozen: boolean): void
  warn(err: Error): void
}

/**
 * Holds a connection of its own open for LISTEN, and makes a new one whenever it drops or falls silent. It never waits
 * for the pool or for a lock, so it also tells a server that is frozen from one that is busy.
 */
export async function keepListening(options: pg.ClientConfig, channel: string, watcher: Watcher) {
  let client: pg.Client
  let connected = false
  let pinging: Promise<unknown> | undefined
  let lastPingEnded: Promise<void> | undefined
  let retry: NodeJS.Timeout | undefined
  let stopped = false

  async function cutOffIfSilent(work: Promise<unknown>): Promise<boolean> {
    const { connection } = client
    const silent = !(await endsWithin(SILENCE_MS, work))
    if (silent) connection.stream.destroy()
    return silent
  }

  async function listen(fresh: pg.Client): Promise<void> {
    try {
      await fresh.connect()
      await fresh.query(`listen ${pg.escapeIdentifier(channel)}`)
      connected = true
    } catch {
      await fresh.end()
    }
  }

  async function connect(): Promise<void> {
    client = new pg.Client({ ...options, application_name: 'assemble listener' })
    client.on('error', watcher.warn)
    client.on('notification', ({ payload = '' }) => watcher.onMessage(payload))
    client.once('end', () => {
      connected = false
      if (stopped) return
      watcher.onConnection(false)
      retry = setTimeout(connect, RECONNECT_MS)
    })
    const silent = await cutOffIfSilent(listen(client))
    watcher.onFrozen(silent)
    if (connected) watcher.onConnection(true)
  }

  function ping(): Promise<unknown> | undefined {
    if (!connected || pinging) return pinging
    pinging = client.query('select 1')
    lastPingEnded = cutOffIfSilent(pinging).then(() => {
      pinging = undefined
    })
    return pinging
  }

  await connect()
  const heartbeat = setInterval(ping, HEARTBEAT_MS).unref()
  return {
    /** Ends when the server answers. Undefined between connections. */
    ping,
    /** PostgreSQL sends a connection the notifications that it is owed before it ends an answer. */
    async catchUp(): Promise<void> {
      await lastPingEnded
      await ping()
    },
    async stop(): Promise<void> {
      stopped = true
      clearInterval(heartbeat)
      clearTimeout(retry)
      await cutOffIfSilent(client.end())
    },
  }
}

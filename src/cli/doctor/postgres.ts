import { randomUUID } from 'node:crypto'
import pg from 'pg'
import { isLoopback } from '#platform/config.ts'
import { CONNECTIONS } from '#platform/db/connections.ts'
import type { Driver } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { endsWithin } from '#platform/ends-within.ts'
import { counted } from '../counted.ts'
import { printable } from '../terminal.ts'
import { type Finding, failed, ok, warning } from './check.ts'

/** The pool, the listener, and one more while a process starts or writes a large export. */
const CONNECTIONS_OF_A_PROCESS = CONNECTIONS + 2
const VERIFIED_TLS = 'sslmode=verify-full&sslrootcert=/path/to/ca.pem'

interface Server {
  version: string
  readOnly: boolean
  mayCreate: boolean
  /** Who owns the site's tables, if this user cannot act as them. */
  otherOwner: string | null
  mostConnections: number
  /** What other users and other databases leave. */
  connectionsForSite: number
  processes: number
}

/** The server, the user and the database can each have a limit on connections. This user's to this database are the site's. */
const ABOUT_THE_SERVER = `
  with others as (
    select usename, datname from pg_stat_activity
    where usename is not null and datname is not null and (usename, datname) <> (session_user, current_database())
  ),
  limits as (
    select current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int as most,
      (select count(*) from others) as used
    union all select rolconnlimit, (select count(*) from others where usename = session_user)
      from pg_roles where rolname = session_user and rolconnlimit >= 0
    union all select datconnlimit, (select count(*) from others where datname = current_database())
      from pg_database where datname = current_database() and datconnlimit >= 0
  )
  select split_part(current_setting('server_version'), ' ', 1) as version,
    current_setting('transaction_read_only')::boolean as "readOnly",
    has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create') as "mayCreate",
    (select tableowner from pg_tables where schemaname = 'drizzle' and not pg_has_role(tableowner, 'usage') limit 1)
      as "otherOwner",
    min(most)::int as "mostConnections", greatest(min(most - used), 0)::int as "connectionsForSite",
    (select count(*)::int from pg_stat_activity
      where datname = current_database() and application_name = 'assemble listener') as processes
  from limits`

export async function* checkPostgres(driver: Driver, url: string, waitMs: number): AsyncGenerator<Finding> {
  const { rows } = await driver.executeSql(ABOUT_THE_SERVER)
  const server = onlyRow(rows as Server[])
  yield ok(`PostgreSQL ${server.version} answers.`)
  yield tlsFinding(url)
  if (!server.mayCreate) {
    yield failed(
      'The user in DATABASE_URL may not create schemas and tables, which the start needs. Make it the owner of the database.',
    )
  }
  if (server.otherOwner) {
    const owner = printable(server.otherOwner)
    yield failed(
      `Its tables belong to the user ${owner}, so this user cannot migrate them. Put ${owner} in DATABASE_URL, or make this user the owner of every schema and table.`,
    )
  }
  yield roomFinding(server)
  if (server.readOnly) yield failed('It is read-only, as a standby is. Point DATABASE_URL at the primary server.')
  else yield await notifyFinding(driver, waitMs)
}

export function tlsFinding(url: string): Finding {
  // Never connected. It says what the driver makes of the address and of the PG variables.
  const client = new pg.Client(url)
  const ssl = client.ssl as pg.ClientConfig['ssl']
  const { host } = client
  if (typeof ssl === 'object' && ssl.rejectUnauthorized === false) {
    return warning(
      `The connection is encrypted, but the server's certificate is not checked. Put ${VERIFIED_TLS} in the query of DATABASE_URL, in place of any other sslmode.`,
    )
  }
  if (ssl) return ok("The connection is encrypted, and the server's certificate is checked.")
  // A name without a dot is a neighbour's, such as another container's.
  const isNear = isLoopback(host) || host.startsWith('/') || /^[a-z][\w-]*$/i.test(host)
  if (isNear) return ok('The connection is not encrypted, which is fine for a server on this machine or beside it.')
  return warning(
    `The connection to ${host} is not encrypted. Unless that network is private, put ${VERIFIED_TLS} in the query of DATABASE_URL.`,
  )
}

function roomFinding({ mostConnections, connectionsForSite, processes }: Server): Finding {
  const cure = "Raise max_connections, or the user's or the database's connection limit."
  if (mostConnections < CONNECTIONS_OF_A_PROCESS) {
    return failed(
      `Its limit on connections is ${mostConnections}, and one process needs ${CONNECTIONS_OF_A_PROCESS}. ${cure}`,
    )
  }
  const room = counted(connectionsForSite, 'connection')
  const running = Math.max(processes, 1)
  const needed = running * CONNECTIONS_OF_A_PROCESS
  if (connectionsForSite < needed) {
    return warning(
      `It has room for ${room} from this site, which needs up to ${needed} with ${counted(running, 'process', 'processes')}. ${cure}`,
    )
  }
  return ok(`It has room for ${room} from this site, and each process needs up to ${CONNECTIONS_OF_A_PROCESS}.`)
}

/** From one connection to another, as between processes, on a channel that the site does not use. */
async function notifyFinding(driver: Driver, waitMs: number): Promise<Finding> {
  const channel = `assemble_doctor_${randomUUID()}`
  let onMessage = () => {}
  const heard = new Promise<void>((resolve) => {
    onMessage = resolve
  })
  let isListening = false
  function onConnection(connected: boolean): void {
    isListening = connected
  }
  await driver.listen(channel, { onMessage, onConnection })
  if (!isListening) {
    return failed(
      "A second connection was refused or kept waiting, so LISTEN could not be tried. Raise the limit on connections, and a pooler's pool size.",
    )
  }
  await driver.executeSql(`select pg_notify($1, '')`, [channel])
  if (await endsWithin(waitMs, heard)) return ok('LISTEN and NOTIFY work.')
  return failed(
    "A NOTIFY did not reach a listening connection, so pages would miss live changes. That happens behind a pooler in transaction mode. Point DATABASE_URL at the server's own port, or put the pooler in session mode.",
  )
}

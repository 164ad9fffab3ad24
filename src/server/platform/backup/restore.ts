import { type Config, SetupError } from '../config.ts'
import { createDb, type Db, type Driver } from '../db/db.ts'
import { LATEST_VERSION, migrateDatabase, versionOf } from '../db/open.ts'
import { createSecrets, keptSecret } from '../secrets.ts'
import { JOBS_TABLE, tablesOf } from './catalogue.ts'
import { DAMAGED, footer, header, readLines } from './file.ts'
import { type Row, resealer } from './sealed.ts'

const BATCH_CHARACTERS = 1_000_000

export type Backup = Awaited<ReturnType<typeof checkBackup>>

/** Reads the whole file, so that a damaged one is refused before any database is touched. */
export async function checkBackup(file: string) {
  let first: unknown
  let last: unknown
  let lines = 0
  for await (const line of readLines(file)) {
    if (lines === 0) first = line
    last = line
    lines++
  }
  const head = header.safeParse(first).data
  const foot = footer.safeParse(last).data
  if (!head || foot?.rows !== lines - 2) throw new SetupError(DAMAGED)
  if (head.version > LATEST_VERSION)
    throw new SetupError('It was made by a newer release of Assemble. Upgrade to restore it')
  return { file, ...head, ...foot }
}

interface Options {
  /** Makes the job queues, which the migrations do not. */
  prepare(db: Db): Promise<void>
  secretLost?: boolean
}

/** Loads every row or none, into the tables as they were then, and migrates those. */
export async function restore(driver: Driver, config: Config, backup: Backup, { prepare, secretLost }: Options) {
  const db = createDb(driver)
  await requireEmpty(db)
  if ((await versionOf(db)) > backup.version) {
    throw new SetupError('A later release has made its tables here. Restore into a new database, before serving it')
  }
  const appSecret = config.appSecret ?? keptSecret(config.dataDir, backup.secret)
  const earlier =
    backup.secret && backup.secret !== appSecret ? createSecrets({ ...config, appSecret: backup.secret }) : undefined

  await migrateDatabase(driver, backup.version)
  await prepare(db)
  const { reseal, lost } = await resealer(db, createSecrets({ ...config, appSecret }), earlier)
  await db.transact(async (tx) => {
    const tables = [...(await tablesOf(tx)), JOBS_TABLE]
    await tx.executeSql(`lock table ${tables.join()} in exclusive mode`)
    await requireEmpty(tx)
    for await (const { table, json } of batchesOf(backup.file, reseal)) {
      if (!tables.includes(table))
        throw new SetupError(`It holds a table that is not Assemble's: ${JSON.stringify(table)}`)
      const rows = `json_populate_recordset(null::${table}, $1::text::json)`
      await tx
        .executeSql(`insert into ${table} overriding system value select * from ${rows}`, [json])
        .catch((error) => {
          throw new SetupError(`The database refused a row of ${table}: ${error.message}`)
        })
    }
    if (lost.size > 0 && !secretLost) {
      throw new SetupError('Set APP_SECRET to the one that the site had. If that is gone for good, add --secret-lost')
    }
    for (const sequence of Object.entries(backup.sequences))
      await tx.executeSql('select setval($1::text::regclass, $2)', sequence)
  })
  await migrateDatabase(driver)
  await db.executeSql('analyze')
  return { newSecret: Boolean(earlier) || lost.size > 0, lost }
}

async function requireEmpty(db: Db): Promise<void> {
  for (const table of await tablesOf(db)) {
    const { rows } = await db.executeSql(`select 1 from ${table} limit 1`)
    if (rows.length > 0) throw new SetupError(`The database is not empty: ${table} has rows. Restore into a new one`)
  }
}

async function* batchesOf(file: string, revise: (table: string, row: Row) => Row | undefined) {
  let table = ''
  let rows = ''
  for await (const line of readLines(file)) {
    const [next = '', row] = Array.isArray(line) ? line : []
    if (rows && (next !== table || rows.length > BATCH_CHARACTERS)) {
      yield { table, json: `[${rows.slice(1)}]` }
      rows = ''
    }
    table = next
    const kept = row && revise(table, row)
    if (kept) rows += `,${JSON.stringify(kept)}`
  }
}

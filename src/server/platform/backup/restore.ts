import { type Config, SetupError } from '../config.ts'
import { createDb, type Db, type Driver } from '../db/db.ts'
import { LATEST_VERSION, migrateDatabase, versionOf } from '../db/open.ts'
import { createSecrets, keptSecret, reseal } from '../secrets.ts'
import { JOBS_TABLE, tablesOf } from './catalogue.ts'
import { DAMAGED, fingerprintOf, footer, header, readLines } from './file.ts'

const BATCH_CHARACTERS = 1_000_000

export type Backup = Awaited<ReturnType<typeof checkBackup>>

/** Reads the whole file, so that a damaged one is refused before any database is touched. */
export async function checkBackup(file: string) {
  let [first, last, lines]: [unknown, unknown, number] = [undefined, undefined, 0]
  for await (last of readLines(file)) if (lines++ === 0) first = last
  const [head, foot] = [header.safeParse(first).data, footer.safeParse(last).data]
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

/** Loads every row or none, into the tables as they were then, and migrates those. True if the secret has changed. */
export async function restore(
  driver: Driver,
  config: Config,
  backup: Backup,
  { prepare, secretLost }: Options,
): Promise<boolean> {
  const db = createDb(driver)
  await requireEmpty(db)
  if ((await versionOf(db)) > backup.version) {
    throw new SetupError('A later release has made its tables here. Restore into a new database, before serving it')
  }
  const secrets = createSecrets({ ...config, appSecret: config.appSecret ?? keptSecret(config.dataDir, backup.secret) })
  const changed = fingerprintOf(secrets) !== backup.fingerprint
  if (changed && !backup.secret && !secretLost) {
    throw new SetupError('Set APP_SECRET to the one that the site had. If that is gone for good, add --secret-lost')
  }
  const earlier = changed && backup.secret ? createSecrets({ ...config, appSecret: backup.secret }) : undefined
  const rekey = (key: string, value: unknown) =>
    earlier && key.startsWith('sealed') && typeof value === 'string' ? reseal(earlier, secrets, value) : value

  await migrateDatabase(driver, backup.version)
  await prepare(db)
  await db.transact(async (tx) => {
    const tables = [...(await tablesOf(tx)), JOBS_TABLE]
    await tx.executeSql(`lock table ${tables.join()} in exclusive mode`)
    await requireEmpty(tx)
    for await (const { table, json } of batchesOf(backup.file, (row) => JSON.stringify(row, rekey))) {
      if (!tables.includes(table))
        throw new SetupError(`It holds a table that is not Assemble's: ${JSON.stringify(table)}`)
      const rows = `json_populate_recordset(null::${table}, $1::text::json)`
      await tx
        .executeSql(`insert into ${table} overriding system value select * from ${rows}`, [json])
        .catch((error) => {
          throw new SetupError(`The database refused a row of ${table}: ${error.message}`)
        })
    }
    for (const sequence of Object.entries(backup.sequences))
      await tx.executeSql('select setval($1::text::regclass, $2)', sequence)
  })
  await migrateDatabase(driver)
  await db.executeSql('analyze')
  return changed
}

async function requireEmpty(db: Db): Promise<void> {
  for (const table of await tablesOf(db)) {
    const { rows } = await db.executeSql(`select 1 from ${table} limit 1`)
    if (rows.length > 0) throw new SetupError(`The database is not empty: ${table} has rows. Restore into a new one`)
  }
}

async function* batchesOf(file: string, stringify: (row: unknown) => string) {
  let [table, rows] = ['', '']
  for await (const line of readLines(file)) {
    const [next = '', row] = Array.isArray(line) ? line : []
    if (rows && (next !== table || rows.length > BATCH_CHARACTERS)) {
      yield { table, json: `[${rows.slice(1)}]` }
      rows = ''
    }
    table = next
    if (row) rows += `,${stringify(row)}`
  }
}

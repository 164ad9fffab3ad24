import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Config, SetupError } from '../config.ts'
import type { Log } from '../log.ts'
import { packagePath } from '../package.ts'
import type { Driver, Session } from './db.ts'
import type { Limits } from './limits.ts'

const MIGRATIONS = packagePath('migrations')
const JOURNAL = 'meta/_journal.json'
const journal: { entries: unknown[] } = JSON.parse(readFileSync(join(MIGRATIONS, JOURNAL), 'utf8'))

/** A database's version is the number of migrations that it has had. */
export const LATEST_VERSION = journal.entries.length

export async function openDatabase(config: Config, log: Log, limits?: Limits): Promise<Driver> {
  return config.databaseUrl
    ? (await import('./postgres.ts')).openPostgres(config.databaseUrl, log, limits)
    : (await import('./embedded.ts')).openEmbedded(config.dataDir)
}

export async function versionOf({ executeSql }: Pick<Session, 'executeSql'>): Promise<number> {
  const { rows } = await executeSql(`select from pg_tables where tablename = '__drizzle_migrations'`)
  return rows.length && (await executeSql('select id from drizzle.__drizzle_migrations')).rows.length
}

/** Stops at an earlier `version` for a backup that was made at it. */
export function migrateDatabase(driver: Driver, version = LATEST_VERSION): Promise<void> {
  return driver.exclusively(async (migrate) => {
    if ((await versionOf(driver)) > LATEST_VERSION) {
      throw new SetupError('This database was written by a newer release of Assemble. Upgrade to open it')
    }
    if (version === LATEST_VERSION) return migrate(MIGRATIONS)
    const earlier = mkdtempSync(join(tmpdir(), 'assemble-migrations-'))
    cpSync(MIGRATIONS, earlier, { recursive: true })
    writeFileSync(join(earlier, JOURNAL), JSON.stringify({ ...journal, entries: journal.entries.slice(0, version) }))
    await migrate(earlier).finally(() => rmSync(earlier, { recursive: true }))
  })
}

import { readMigrationFiles } from 'drizzle-orm/migrator'
import { type Config, SetupError } from '../config.ts'
import type { Log } from '../log.ts'
import { packagePath } from '../package.ts'
import type { Driver } from './db.ts'

const MIGRATIONS = packagePath('migrations')

export async function openDatabase(config: Config, log: Log): Promise<Driver> {
  return config.databaseUrl
    ? (await import('./postgres.ts')).openPostgres(config.databaseUrl, log)
    : (await import('./embedded.ts')).openEmbedded(config.dataDir)
}

export function migrateDatabase(driver: Driver): Promise<void> {
  return driver.exclusively(async (migrate) => {
    await migrate(MIGRATIONS)
    const applied = await driver.executeSql('select id from drizzle.__drizzle_migrations')
    if (applied.rows.length > readMigrationFiles({ migrationsFolder: MIGRATIONS }).length) {
      throw new SetupError('This database was written by a newer release of Assemble. Upgrade to open it')
    }
  })
}

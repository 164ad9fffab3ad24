import { backUp } from '#platform/backup/back-up.ts'
import { checkBackup, restore } from '#platform/backup/restore.ts'
import { type Config, SetupError } from '#platform/config.ts'
import type { Db, Driver } from '#platform/db/db.ts'
import { openDatabase } from '#platform/db/open.ts'
import { openJobs } from '#platform/jobs.ts'
import { createLog } from '#platform/log.ts'
import { createSecrets, secretFile } from '#platform/secrets.ts'
import { JOBS } from '#server/app.ts'
import { requireSite, withSettings } from '#server/main.ts'
import { counted } from './counted.ts'

const log = createLog('error')

async function withDatabase<T>(config: Config, use: (driver: Driver) => Promise<T>): Promise<T> {
  const driver = await openDatabase(config, log)
  return use(driver).finally(driver.close)
}

export function saveBackup(file: string): Promise<void> {
  return withSettings(async (config) => {
    requireSite(config)
    const { rows, fits, holdsSecret } = await withDatabase(config, (driver) => backUp(driver, config, file))
    console.log(`Wrote ${counted(rows, 'row')} to ${file}.`)
    if (holdsSecret) console.log("It holds the site's secret, so keep it private.")
    else console.log(`Restoring it needs the site's APP_SECRET${fits ? '' : ', which this command was not given'}.`)
  })
}

export function restoreBackup(file: string, { secretLost }: { secretLost?: boolean }): Promise<void> {
  return withSettings(async (config) => {
    async function prepare(db: Db): Promise<void> {
      const jobs = await openJobs(db, createSecrets(config), log, JOBS)
      await jobs.stop()
    }
    try {
      const backup = await checkBackup(file)
      const { newSecret, lost } = await withDatabase(config, (driver) =>
        restore(driver, config, backup, { prepare, secretLost }),
      )
      console.log(`Restored ${counted(backup.rows, 'row')}, as they were at ${backup.madeAt}.`)
      for (const [table, count] of lost) console.log(`Left out ${counted(count, 'encrypted value')} of ${table}.`)
      if (newSecret) console.log('The secret has changed, so everyone has to log in and turn on alerts again.')
      if (config.databaseUrl && !config.appSecret) {
        console.log(`APP_SECRET is not set, so the site's secret is the one in ${secretFile(config.dataDir)}.`)
      }
    } catch (error) {
      throw error instanceof SetupError ? new SetupError(`${file} cannot be restored. ${error.message}`) : error
    }
  })
}

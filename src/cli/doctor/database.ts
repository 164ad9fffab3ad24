import { existsSync } from 'node:fs'
import { SetupError } from '#platform/config.ts'
import { createDb, type Driver } from '#platform/db/db.ts'
import { embeddedFolder } from '#platform/db/embedded.ts'
import { LATEST_VERSION, openDatabase, versionOf } from '#platform/db/open.ts'
import { createLog } from '#platform/log.ts'
import { counted } from '../counted.ts'
import { printable } from '../terminal.ts'
import { type Check, type Finding, failed, notChecked, ok, reasonOf, warning } from './check.ts'
import { checkPostgres } from './postgres.ts'

const PERMISSION_DENIED = '42501'

export const checkDatabase: Check = async function* (examination) {
  const { config } = examination
  const { databaseUrl, dataDir } = config
  if (!databaseUrl && !existsSync(embeddedFolder(dataDir))) {
    yield notChecked(`There is no database in ${dataDir} yet. \`assemble serve\` makes one.`)
    return
  }

  let driver: Driver
  try {
    driver = await openDatabase(config, createLog('silent'))
  } catch (error) {
    if (databaseUrl) {
      // PostgreSQL never repeats a password, and blanking one such as "postgres" in these words would give it away.
      yield failed(error instanceof SetupError ? printable(error.message) : `${reasonOf(config, error)}.`)
    } else if (error instanceof SetupError) {
      examination.databaseIsHeld = true
      yield notChecked('Another process has the embedded database open. If that is the site, it is asked below.')
    } else {
      yield failed(
        `The embedded database in ${dataDir} does not open: ${reasonOf(config, error)}. Check that this user may write there. If it is damaged, restore a backup into a new DATA_DIR.`,
      )
    }
    return
  }
  examination.closers.push(driver.close)

  if (databaseUrl) yield* checkPostgres(driver, databaseUrl, examination.waitMs)
  else yield ok(`The embedded database in ${dataDir} opens.`)

  const version = await versionIfAllowed(driver)
  if (version === undefined) {
    yield notChecked('Its migrations, which this user may not read.')
    return
  }
  if (version > 0) examination.db = createDb(driver)
  yield migrationsFinding(version)
}

async function versionIfAllowed(driver: Driver): Promise<number | undefined> {
  try {
    return await versionOf(driver)
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === PERMISSION_DENIED) return undefined
    throw error
  }
}

function migrationsFinding(version: number): Finding {
  if (version === LATEST_VERSION) return ok('It has had every migration of this release.')
  if (version === 0) return ok('It is empty. `assemble serve` makes the tables, so restore any backup before that.')
  const distance = counted(Math.abs(LATEST_VERSION - version), 'migration')
  if (version > LATEST_VERSION) {
    return failed(
      `It is ${distance} ahead of this release, which will not start on it. Upgrade Assemble, or restore a backup from before the upgrade.`,
    )
  }
  return warning(
    `It is ${distance} behind this release. Make a backup, stop every older process, and run \`assemble serve\`, which migrates it.`,
  )
}

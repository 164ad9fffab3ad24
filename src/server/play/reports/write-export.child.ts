import type { Context } from '#platform/context.ts'
import { createDb } from '#platform/db/db.ts'
import { SERVING_LIMITS } from '#platform/db/limits.ts'
import { openDatabase } from '#platform/db/open.ts'
import { createLog } from '#platform/log.ts'
import { createSecrets } from '#platform/secrets.ts'
import { type ExportOrder, writeExport } from './write-export.ts'

type Input = Pick<Context, 'config' | 'origin'> & { order: ExportOrder }

/** Reads on a connection of its own, since taking in the rows is as much work as writing the file. */
export default async function connectAndWriteExport({ config, origin, order }: Input): Promise<Uint8Array> {
  const driver = await openDatabase(config, createLog(config.logLevel), SERVING_LIMITS)
  const site = { db: createDb(driver), secrets: createSecrets(config), origin }
  return writeExport(site, order).finally(driver.close)
}

import { SetupError } from '#platform/config.ts'
import type { Context } from '#platform/context.ts'
import { createDb } from '#platform/db/db.ts'
import { SERVING_LIMITS } from '#platform/db/limits.ts'
import { openDatabase } from '#platform/db/open.ts'
import { type Outage, outageIn } from '#platform/db/outage.ts'
import { createLog } from '#platform/log.ts'
import { createSecrets } from '#platform/secrets.ts'
import { type ExportOrder, writeExport } from './write-export.ts'

type Input = Pick<Context, 'config' | 'origin'> & { order: ExportOrder }

/** Gives an outage by its kind, since an error loses its class between processes. */
export default async function writeExportOrOutage(input: Input): Promise<Uint8Array | Outage['kind']> {
  try {
    return await connectAndWrite(input)
  } catch (error) {
    // The server has opened the database with the same settings, so they are not what is wrong.
    if (error instanceof SetupError) return 'unavailable'
    const outage = outageIn(error)
    if (!outage) throw error
    return outage.kind
  }
}

/** Reads on a connection of its own, since taking in the rows is as much work as writing the file. */
async function connectAndWrite({ config, origin, order }: Input): Promise<Uint8Array> {
  const driver = await openDatabase(config, createLog(config.logLevel), SERVING_LIMITS)
  const site = { db: createDb(driver), secrets: createSecrets(config), origin }
  return writeExport(site, order).finally(driver.close)
}

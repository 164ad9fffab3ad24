import { existsSync } from 'node:fs'
import type { z } from 'zod'
import { type Config, SetupError } from '../config.ts'
import { createDb, type Driver, inSnapshot } from '../db/db.ts'
import { versionOf } from '../db/open.ts'
import { createSecrets, keptSecret, secretFile } from '../secrets.ts'
import { JOBS_TABLE, sequencesOf, tablesOf } from './catalogue.ts'
import { FORMAT, type header, writeLines } from './file.ts'
import { secretFits } from './sealed.ts'

/** Few, since a row can be an image. */
const ROWS_AT_ONCE = 100

/** Writes one state of the data while the site goes on. It does not migrate. */
export function backUp(driver: Driver, config: Config, file: string) {
  return inSnapshot(createDb(driver), async (db) => {
    const version = await versionOf(db)
    if (version === 0) throw new SetupError('This database has never been served, so there is nothing to back up')
    const known = config.appSecret || existsSync(secretFile(config.dataDir))
    const fits = known && (await secretFits(db, createSecrets(config)))
    const secret = fits && !config.appSecret ? keptSecret(config.dataDir) : undefined
    const first: z.input<typeof header> = { format: FORMAT, version, madeAt: new Date().toISOString(), secret }
    let count = 0

    async function* rowsOf(table: string, where = 'true') {
      await db.executeSql(
        `declare backup no scroll cursor for select to_json(t.*)::text as json from ${table} t where ${where}`,
      )
      for (let full = true; full; ) {
        const { rows } = await db.executeSql(`fetch ${ROWS_AT_ONCE} from backup`)
        yield (rows as { json: string }[]).map(({ json }) => `[${JSON.stringify(table)},${json}]\n`).join('')
        count += rows.length
        full = rows.length === ROWS_AT_ONCE
      }
      await db.executeSql('close backup')
    }

    async function* lines() {
      yield `${JSON.stringify(first)}\n`
      await db.executeSql(`set local time zone 'UTC'`)
      for (const table of await tablesOf(db)) yield* rowsOf(table)
      const { rows: queues } = await db.executeSql(`select 1 from pg_namespace where nspname = 'pgboss'`)
      if (queues.length > 0) yield* rowsOf(JOBS_TABLE, `state <> 'completed'`)
      yield `${JSON.stringify({ rows: count, sequences: await sequencesOf(db) })}\n`
    }

    await writeLines(file, lines())
    return { rows: count, fits, holdsSecret: Boolean(secret) }
  })
}

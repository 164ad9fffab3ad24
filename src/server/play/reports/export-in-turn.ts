import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { entries } from '#hosting/entries/index.ts'
import { inChild, TooHeavy } from '#platform/children.ts'
import type { Context } from '#platform/context.ts'
import { Outage } from '#platform/db/outage.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import { stageOf } from './exports.ts'
import type writeExportOrOutage from './write-export.child.ts'
import { type ExportOrder, writeExport } from './write-export.ts'

/** Up to here an export takes a moment, and starting a process would take a second. */
const MOST_SMALL_ENTRIES = 200

const throughSmallQueue = createWorkQueue({ atOnce: 1, mostWaiting: 50, refusal: 'busy' })
const throughLargeQueue = createWorkQueue({ atOnce: 1, mostWaiting: 8, refusal: 'busy' })
const writeInChild = inChild<typeof writeExportOrOutage>('play/reports/write-export')

export async function exportInTurn(ctx: Context, order: ExportOrder): Promise<Uint8Array> {
  const { db, config, origin } = ctx
  const { tournament, list, stageId } = order
  const entered = await db.$count(entries, eq(entries.tournamentId, tournament.id))
  // No other process can open the embedded database.
  if (entered <= MOST_SMALL_ENTRIES || !config.databaseUrl) return throughSmallQueue(() => writeExport(ctx, order))
  // Refused here, since an error loses its fields between processes.
  if (list === 'standings' || list === 'results') await stageOf(db, tournament, stageId)
  const written = await throughLargeQueue(() => writeInChild({ config, origin, order })).catch((error) => {
    if (!(error instanceof TooHeavy)) throw error
    ctx.log.warn({ tournamentId: tournament.id, list }, 'an export was stopped for lack of memory or time')
    throw new Refusal('busy')
  })
  if (typeof written === 'string') throw new Outage(written, 'An export could not read the database')
  return written
}

import type { Parsed } from '#contract/calls.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { SPREADSHEETS } from '#platform/spreadsheets.ts'
import { EXPORTS } from './exports.ts'

export interface ExportOrder extends Parsed<'GET /tournaments/:id/exports/:list', 'query'> {
  tournament: Tournament
  list: keyof typeof EXPORTS
  now: Date
}

export async function writeExport(
  { db, secrets, origin }: Pick<Context, 'db' | 'secrets' | 'origin'>,
  { tournament, list, format, stageId, now }: ExportOrder,
): Promise<Uint8Array> {
  const asked = { stageId, now, origin, secrets }
  const rows = await inSnapshot(db, (snapshot) => EXPORTS[list](snapshot, tournament, asked))
  return SPREADSHEETS[format].write(rows)
}

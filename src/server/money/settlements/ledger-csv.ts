import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'csv-stringify/sync'
import { and, eq, gt, notInArray } from 'drizzle-orm'
import { DateTime } from 'luxon'
import { entries } from '#hosting/entries/index.ts'
import { organizations } from '#hosting/organizations/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { FOR_EXCEL } from '#platform/spreadsheets.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import type { Id } from '#rules/ids.ts'
import { ledger } from '../ledger/index.ts'
import { orders, payments } from '../payments/index.ts'

const HEADINGS = [
  'Line',
  'Time (IST)',
  'Organization',
  'Tournament',
  'Entry',
  'Kind',
  'Reference',
  'Debit',
  'Credit',
  'Rupees',
]
/** India keeps one offset, and looking up a named zone costs more than the rest of a line. */
const IST = 'UTC+5:30'
/** Few enough that writing them holds up no other request. */
const BATCH = 100
/** After each batch, so that downloads together never take the whole of the main thread. */
const REST_MS = 5

/** Downloads take turns batch by batch, so a slow one holds up no other. */
const throughLedgerQueue = createWorkQueue({ atOnce: 1, mostWaiting: 20, refusal: 'busy' })

export async function ledgerCsv(db: Db, tournamentId?: Id<'tournament'>): Promise<Readable> {
  let batch = await throughLedgerQueue(() => batchAfter(db, 0, tournamentId))
  async function* texts(): AsyncGenerator<string> {
    yield stringify([HEADINGS], { ...FOR_EXCEL, bom: true })
    yield batch.text
    while (batch.nextAfter !== undefined) {
      const { nextAfter } = batch
      batch = await throughLedgerQueue(() => batchAfter(db, nextAfter, tournamentId), { alreadyBegun: true })
      yield batch.text
    }
  }
  return Readable.from(texts(), { objectMode: false })
}

async function batchAfter(db: Db, id: number, tournamentId?: Id<'tournament'>) {
  const rows = await rowsAfter(db, id, tournamentId)
  const cells = rows.map(({ line, host, tournament, entry }) => [
    line.id,
    DateTime.fromJSDate(line.createdAt, { zone: IST }).toFormat('yyyy-MM-dd HH:mm:ss'),
    host,
    tournament,
    entry,
    line.kind,
    line.reference,
    line.debit,
    line.credit,
    (line.amount / 100).toFixed(2),
  ])
  const text = stringify(cells, FOR_EXCEL)
  await sleep(REST_MS)
  return { text, nextAfter: rows[BATCH - 1]?.line.id }
}

function rowsAfter(db: Db, id: number, tournamentId?: Id<'tournament'>) {
  return db
    .select({ line: ledger, host: organizations.name, tournament: tournaments.name, entry: entries.name })
    .from(ledger)
    .innerJoin(tournaments, eq(tournaments.id, ledger.tournamentId))
    .innerJoin(organizations, eq(organizations.id, tournaments.organizationId))
    .leftJoin(
      payments,
      and(eq(payments.gatewayPaymentId, ledger.reference), notInArray(ledger.kind, ['settlement', 'recovery'])),
    )
    .leftJoin(orders, eq(orders.id, payments.orderId))
    .leftJoin(entries, eq(entries.id, orders.entryId))
    .where(and(gt(ledger.id, id), tournamentId ? eq(ledger.tournamentId, tournamentId) : undefined))
    .orderBy(ledger.id)
    .limit(BATCH)
}

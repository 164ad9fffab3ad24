import { Readable } from 'node:stream'
import { stringify } from 'csv-stringify/sync'
import { and, eq, gt, notInArray } from 'drizzle-orm'
import { DateTime } from 'luxon'
import { entries } from '#hosting/entries/index.ts'
import { organizations } from '#hosting/organizations/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { FOR_EXCEL } from '#platform/spreadsheets.ts'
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
const BATCH = 2000

export function ledgerCsv(db: Db, tournamentId?: Id<'tournament'>): Readable {
  return Readable.from(lines(db, tournamentId), { objectMode: false })
}

async function* lines(db: Db, tournamentId?: Id<'tournament'>): AsyncGenerator<string> {
  yield stringify([HEADINGS], { ...FOR_EXCEL, bom: true })
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows = await rowsAfter(db, after, tournamentId)
    const cells = rows.map(({ line, host, tournament, entry }) => [
      line.id,
      DateTime.fromJSDate(line.createdAt, { zone: 'Asia/Kolkata' }).toFormat('yyyy-MM-dd HH:mm:ss'),
      host,
      tournament,
      entry,
      line.kind,
      line.reference,
      line.debit,
      line.credit,
      (line.amount / 100).toFixed(2),
    ])
    yield stringify(cells, FOR_EXCEL)
    after = rows[BATCH - 1]?.line.id
  }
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

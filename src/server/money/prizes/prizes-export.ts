import { eq } from 'drizzle-orm'
import { DateTime } from 'luxon'
import type { Context } from '#platform/context.ts'
import type { Cell } from '#platform/spreadsheets.ts'
import type { Id } from '#rules/ids.ts'
import { prizeName, titleOf } from '#rules/prizes.ts'
import { inEnglish } from '#rules/reader.ts'
import { listPayouts } from './queries.ts'
import { payouts } from './tables.ts'

const HEADINGS = [
  'Prize',
  'Won by',
  'PAN',
  'Name on PAN',
  'Status',
  'Sent on (IST)',
  'Gross (₹)',
  'Tax withheld (₹)',
  'Net (₹)',
  'Overpaid (₹)',
  'Paid to',
  'Reference',
]
const STATUSES = { owed: 'Owed', on_hold: 'On hold', sent: 'Sent', confirmed: 'Confirmed', disputed: 'Disputed' }
const ALL = { limit: 1_000_000 }

const asDay = (at: Date) => DateTime.fromJSDate(at, { zone: 'Asia/Kolkata' }).toFormat('d MMM yyyy', { locale: 'en' })

/** A row for each payout, with what a tax return asks for. One that is unsent has no tax or net yet. */
export async function prizesExport(ctx: Context, tournamentId: Id<'tournament'>): Promise<Cell[][]> {
  const page = await listPayouts(ctx, eq(payouts.tournamentId, tournamentId), ALL)
  const rows = page.payouts.map((payout) => [
    inEnglish(prizeName(titleOf(payout))),
    payout.name,
    payout.pan,
    payout.nameOnPan,
    STATUSES[payout.status],
    payout.sentAt && asDay(payout.sentAt),
    payout.gross / 100,
    payout.sentAt && payout.withheld / 100,
    payout.sentAt && payout.net / 100,
    payout.overpaid / 100 || null,
    payout.paidTo,
    payout.reference,
  ])
  return [HEADINGS, ...rows]
}

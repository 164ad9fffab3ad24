import { DateTime } from 'luxon'
import { passesToSend } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Cell } from '#platform/spreadsheets.ts'

export async function passesExport(
  db: Db,
  tournament: Tournament,
  site: Pick<Context, 'secrets' | 'origin'>,
): Promise<Cell[][]> {
  const zone = tournament.timeZone
  const local = (instant: Date | null) => instant && DateTime.fromJSDate(instant, { zone }).toFormat('d LLL yyyy HH:mm')
  const passes = await passesToSend(site, db, tournament.id)
  return [
    ['Team', 'Phone', 'Email', 'Pass', `Sent (${zone})`, `Opened (${zone})`],
    ...passes.map(({ name, phone, email, url, sentAt, openedAt }) => [
      name,
      phone,
      email,
      url,
      local(sentAt),
      local(openedAt),
    ]),
  ]
}

import type { Parsed } from '#contract/calls.ts'
import { entriesWhere, seated } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { isScrim } from '#rules/scrims.ts'

export async function slotBoard(
  db: Db,
  tournament: Tournament,
  now: Date,
): Promise<Parsed<'GET /tournaments/:id/slots'>> {
  const { id, slots, firstSlot, drawnAt, cancelledAt } = tournament
  if (!isScrim(tournament)) return []
  const all = await entriesWhere(db, id, seated(now))

  let holdsToShow = all.filter(({ status }) => status === 'held').length
  return Array.from({ length: slots }, (_, index) => {
    const slot = firstSlot + index
    const entry = all.find((entry) => entry.slot === slot)
    if (entry) return { slot, state: entry.registeredBy ? 'taken' : 'reserved', entry: { ...entry, _id: entry.id } }
    if (drawnAt || cancelledAt) return { slot, state: 'empty', entry: null }
    if (holdsToShow === 0) return { slot, state: 'open', entry: null }
    // A hold has no slot yet, so each is shown on one of the first free ones.
    holdsToShow--
    return { slot, state: 'offered', entry: null }
  })
}

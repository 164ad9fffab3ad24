import { eq } from 'drizzle-orm'
import { DateTime } from 'luxon'
import { Refusal } from '#contract/refusals.ts'
import { getLobby, lobbies } from '#hosting/series/index.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { dayOf } from '#rules/messages.ts'
import { isScrim, RESULTS_SECONDS } from '#rules/scrims.ts'
import { changesAny, type Revision } from './revision.ts'

/** A late lobby may slip into the night. */
const NIGHT_ENDS_AT = 6

/** A series has one lobby a day, and makes the next only once this one has closed. */
export async function requireLobbyOnItsDay(tx: Tx, { after }: Revision): Promise<void> {
  const { day } = await getLobby(tx, after.id)
  const first = DateTime.fromISO(day, { zone: after.timeZone })
  const last = first.plus({ days: 1 }).set({ hour: NIGHT_ENDS_AT })
  if (after.startsAt >= first.toJSDate() && after.startsAt <= last.toJSDate()) return
  throw new Refusal('scrim_keeps_its_day', { day: dayOf(day) }).at('scheduledDate')
}

/** Moves the next step that the site takes for a scrim. `lastStart` is that of its last match, if that has moved. */
export async function followWithLobby(tx: Tx, revision: Revision, lastStart?: Date): Promise<void> {
  const { after } = revision
  if (!isScrim(after) || !changesAny(revision, 'startsAt', 'registrationClosesAt')) return
  const { step, dueAt } = await getLobby(tx, after.id)
  if (!dueAt) return
  const resultsEnd = lastStart ? secondsAfter(lastStart, RESULTS_SECONDS) : dueAt
  const dueAtOf = {
    close: after.registrationClosesAt,
    judge: after.startsAt,
    finish: new Date(Math.max(resultsEnd.getTime(), dueAt.getTime())),
  }
  await tx.update(lobbies).set({ dueAt: dueAtOf[step] }).where(eq(lobbies.tournamentId, after.id))
}

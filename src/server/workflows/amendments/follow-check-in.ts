import { and, eq, isNotNull } from 'drizzle-orm'
import { ENTRY_FILTERS, entries } from '#hosting/entries/index.ts'
import { type Tournament, tournaments } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { isLargeMove } from '#rules/amendments.ts'
import { checkInWindow } from '#rules/check-in.ts'
import { msg, timeOf, type Words } from '#rules/messages.ts'
import { changesAny, type Revision, type Sentences } from './revision.ts'

/** Less than this is no fair chance to read the news and check in. */
const LEAST_MINUTES = 15

/** Has check-in run by its new times. No entry loses its slot for a deadline that it had no time to meet. */
export async function followWithCheckIn(ctx: Context, tx: Tx, revision: Revision): Promise<Sentences> {
  const { before, after } = revision
  const changesTerms = changesAny(revision, 'checkInOpens', 'checkInCloses')
  const earlier = checkInWindow(before)
  const window = checkInWindow(after)
  if (before.drawnAt || !(changesTerms || revision.changed.has('startsAt'))) return { changes: [], consequences: [] }
  if (!window) return { changes: earlier ? [msg('There is no check-in any more')] : [], consequences: [] }

  const now = ctx.clock()
  const at = (instant: Date) => timeOf(instant, after.timeZone)
  const changes = [
    msg('Check-in now opens on {opens}, and closes on {closes}', {
      opens: at(window.opensAt),
      closes: at(window.closesAt),
    }),
  ]
  const consequences: Words[] = []
  const ofTournament = eq(entries.tournamentId, after.id)
  const keepsDeadline = window.closesAt.getTime() === earlier?.closesAt.getTime()
  const leavesTime = window.closesAt >= secondsAfter(now, LEAST_MINUTES * 60)

  if (!leavesTime) {
    const wasDueAnyway = earlier && earlier.closesAt <= window.closesAt
    if (wasDueAnyway) return { changes, consequences }
    const absent = and(ofTournament, ENTRY_FILTERS.not_checked_in)
    const spared = await tx.update(entries).set({ checkedInAt: now }).where(absent).returning({ id: entries.id })
    if (spared.length > 0) {
      changes.push(msg('That leaves no time to check in, so every entry counts as checked in'))
      consequences.push(
        msg('This keeps the slots of {count, plural, one {# entry} other {# entries}} that had not checked in', {
          count: spared.length,
        }),
      )
    }
    return { changes, consequences }
  }

  if (keepsDeadline && window.opensAt <= now) return { changes, consequences }
  await callAgain(tx, after)
  // Being there for one day says nothing about another.
  if (now < window.opensAt && (!earlier || isLargeMove(before.startsAt, after.startsAt))) {
    const checkedIn = and(ofTournament, isNotNull(entries.checkedInAt))
    const cleared = await tx.update(entries).set({ checkedInAt: null }).where(checkedIn).returning({ id: entries.id })
    if (cleared.length > 0) changes.push(msg('Those who had checked in must do it again'))
  }
  const missed = await tx.$count(entries, and(ofTournament, eq(entries.exit, 'no_show')))
  if (missed > 0) {
    consequences.push(
      msg(
        'This does not bring back {missed, plural, one {# entry} other {# entries}} that missed the check-in. Do that under Entries',
        { missed },
      ),
    )
  }
  return { changes, consequences }
}

/** The scheduler then calls the entries when check-in opens, and closes it at its new time. */
async function callAgain(tx: Tx, { id }: Tournament): Promise<void> {
  await tx.update(tournaments).set({ checkInCalledAt: null, noShowsReleasedAt: null }).where(eq(tournaments.id, id))
}

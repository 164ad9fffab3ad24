import { isDeepStrictEqual } from 'node:util'
import { and, eq, inArray, or } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Application } from './entrants.ts'
import { entries } from './tables.ts'

// What it takes to enter can change while entries come in.

const CHECKED_BEFORE_THE_LOCK = ['questions', 'emailDomains', 'entryCode', 'typedLineups', 'substitutes'] as const

/** Refuses an application that was checked against what the organizer has changed since. */
export function requireSameAdmission(checked: Tournament, locked: Tournament): void {
  if (locked.entryFee > checked.entryFee || locked.wildCardFee > checked.wildCardFee) throw new Refusal('terms_changed')
  if (CHECKED_BEFORE_THE_LOCK.every((setting) => isDeepStrictEqual(checked[setting], locked[setting]))) return
  throw new Refusal('admission_changed')
}

/** The tournament as it binds this applicant. One who holds a seat, or waits for one, was admitted already. */
export async function asItBinds(db: Db, tournament: Tournament, { userId, teamId }: Application): Promise<Tournament> {
  if (!tournament.amendedAt) return tournament
  const theirs = or(eq(entries.registeredBy, userId), teamId ? eq(entries.teamId, teamId) : undefined)
  const [admitted] = await db
    .select({ hasPass: entries.hasPass })
    .from(entries)
    .where(and(eq(entries.tournamentId, tournament.id), inArray(entries.status, ['held', 'waitlisted']), theirs))
  if (!admitted) return tournament
  return { ...tournament, emailDomains: [], typedLineups: tournament.typedLineups || admitted.hasPass }
}

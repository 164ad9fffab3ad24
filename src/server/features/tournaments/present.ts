import { DateTime } from 'luxon'
import type { Parsed } from '#contract/calls.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { statusAt } from '#rules/status.ts'
import { getTournament, stagesOf, type Tournament } from './queries.ts'

/** Entries depend on tournaments, so they hand in their count of seats and are not imported here. */
export type SeatCounter = (db: Db, ids: Id<'tournament'>[], now: Date) => Promise<Map<Id<'tournament'>, Seats>>
type Seats = { slotsTaken: number; wildCardsTaken: number }
export const NO_SEATS: Seats = { slotsTaken: 0, wildCardsTaken: 0 }

export function presentBrief<T extends Tournament>(tournament: T, now: Date) {
  return { ...tournament, _id: tournament.id, status: statusAt(tournament, now) }
}

export async function presentTournament(
  { db, clock }: Context,
  idOrSlug: string,
  countSeats: SeatCounter,
): Promise<Parsed<'GET /tournaments/:id'>> {
  const tournament = await getTournament(db, idOrSlug)
  const { id, scoring, timeZone } = tournament
  const [stages, seats] = await Promise.all([stagesOf(db, id), countSeats(db, [id], clock())])
  const local = (instant: Date, format: string) => DateTime.fromJSDate(instant, { zone: timeZone }).toFormat(format)
  return {
    ...presentBrief(tournament, clock()),
    ...(seats.get(id) ?? NO_SEATS),
    registrationStartDate: local(tournament.registrationOpensAt, 'yyyy-MM-dd'),
    registrationStartTime: local(tournament.registrationOpensAt, 'HH:mm'),
    registrationEndDate: local(tournament.registrationClosesAt, 'yyyy-MM-dd'),
    registrationEndTime: local(tournament.registrationClosesAt, 'HH:mm'),
    scheduledDate: local(tournament.startsAt, 'yyyy-MM-dd'),
    scheduledTime: local(tournament.startsAt, 'HH:mm'),
    wildCardEntryStatus: tournament.wildCardSlots > 0,
    scoring: tournament.preset,
    placementPoint: scoring.placementPoints.map((point, index) => ({ rank: index + 1, point })),
    killPoints: scoring.pointsPerKill,
    tieBreaks: [...scoring.tieBreaks],
    stages: stages.map((stage) => ({ ...stage, _id: stage.id, drawMethod: stage.drawnBy ?? stage.drawMethod })),
  }
}

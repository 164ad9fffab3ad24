import type { Parsed } from '#contract/calls.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { inEnglish } from '#rules/reader.ts'
import { shownSponsors } from '#rules/sponsors.ts'
import { statusAt } from '#rules/status.ts'
import { localDates } from './dates.ts'
import { getTournament, type HostedTournament, type Stage, stagesOf, type Tournament } from './queries.ts'

/** Entries depend on tournaments, so they hand in their count of seats and are not imported here. */
export type SeatCounter = (db: Db, ids: Id<'tournament'>[], now: Date) => Promise<Map<Id<'tournament'>, Seats>>
type Seats = { slotsTaken: number; wildCardsTaken: number }
const NO_SEATS: Seats = { slotsTaken: 0, wildCardsTaken: 0 }

export function presentBrief<T extends Tournament>(tournament: T, now: Date) {
  return { ...tournament, _id: tournament.id, status: statusAt(tournament, now) }
}

export function presentListed<T extends Tournament>(tournament: T, now: Date, seats = NO_SEATS) {
  const { scoring, overview, overviewWords } = tournament
  return {
    ...presentBrief(tournament, now),
    ...seats,
    ...localDates(tournament),
    shownOverview: overviewWords && inEnglish(overviewWords) === overview ? overviewWords : undefined,
    wildCardEntryStatus: tournament.wildCardSlots > 0,
    placementPoint: scoring.placementPoints.map((point, index) => ({ rank: index + 1, point })),
    killPoints: scoring.pointsPerKill,
  }
}

export function presentWhole(
  tournament: HostedTournament,
  stages: Stage[],
  now: Date,
  seats?: Seats,
): Parsed<'GET /tournaments/:id'> {
  return {
    ...presentListed(tournament, now, seats),
    sponsors: shownSponsors(tournament),
    needsEntryCode: tournament.entryCode !== null,
    scoring: tournament.preset,
    tieBreaks: [...tournament.scoring.tieBreaks],
    stages: stages.map((stage) => ({ ...stage, _id: stage.id, drawMethod: stage.drawnBy ?? stage.drawMethod })),
  }
}

/** Takes the tournament's id or slug, or its row where the caller has read that. */
export async function presentTournament(
  { db, clock }: Context,
  which: string | HostedTournament,
  countSeats: SeatCounter,
) {
  const tournament = typeof which === 'string' ? await getTournament(db, which) : which
  const { id } = tournament
  const [stages, seats] = await Promise.all([stagesOf(db, id), countSeats(db, [id], clock())])
  return presentWhole(tournament, stages, clock(), seats.get(id))
}

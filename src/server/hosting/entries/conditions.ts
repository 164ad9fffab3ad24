import { checkInWindow } from '#rules/check-in.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Entry } from './queries.ts'

// What an entry needs beside its fee, to keep a seat.

/** After the draw, only those whom the staff have picked get a seat. */
export const awaitsApproval = ({ needsApproval, drawnAt }: Tournament) => needsApproval && !drawnAt

/** Invited teams and those that join at a later stage need none, and after the draw nobody loses a seat by it. */
export function requiredCheckIn(tournament: Tournament, { registeredBy, entersAt }: Entry) {
  const isRequired = registeredBy !== null && entersAt === 1 && !tournament.drawnAt
  return isRequired ? checkInWindow(tournament) : undefined
}

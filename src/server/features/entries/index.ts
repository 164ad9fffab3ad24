export { type Application, apply, checkEntrant, type Entrant } from './entrants.ts'
export { inviteTeams, removeInvitedTeam } from './invite-teams.ts'
export { clearLineup, dropPlayer, eraseFromEntries, notifyEntrants, notifyLineups, setLineup } from './lineups.ts'
export { presentEntry, presentOwn } from './present.ts'
export {
  concerns,
  countSeats,
  type Entry,
  entriesOf,
  entriesWhere,
  getEntry,
  involves,
  isRunning,
  joiningAt,
  KINDS,
  leaderIdOf,
  lineupsOf,
  notLapsed,
  personNamedBy,
  runningEntry,
  seated,
  shownStatus,
  unfinishedEntries,
} from './queries.ts'
export { entryRoutes } from './routes.ts'
export { bansInForce, liftNoShowBans } from './scrim-slots.ts'
export { confirmSeat, takeSeat } from './seats.ts'
export { bans, entries, lineups } from './tables.ts'
export { inTurn } from './turns.ts'
export { closeEntry, endEntries, freeSeats, passOnExpiredHolds } from './vacancies.ts'

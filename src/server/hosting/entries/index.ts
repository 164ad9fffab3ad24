export { playersAndStaff } from './access.ts'
export { bansInForce, liftNoShowBans } from './ban-checks.ts'
export { type Application, apply, checkEntrant, type Entrant } from './entrants.ts'
export { invitedTo, inviteTeams, removeInvitedTeam } from './invite-teams.ts'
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
  stillEntered,
  unfinishedEntries,
} from './queries.ts'
export { throughRegistrationQueue } from './registration-queue.ts'
export { entryRoutes } from './routes.ts'
export { confirmSeat, takeSeat } from './seats.ts'
export { bans, entries, lineups } from './tables.ts'
export { closeRegistration, endEntries, freeSeats, passOnExpiredHolds } from './vacancies.ts'

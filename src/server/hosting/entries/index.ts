export { playersAndStaff } from './access.ts'
export { bansInForce, liftNoShowBans } from './ban-checks.ts'
export { type Application, checkEntrant, type Entrant, enterTournament } from './entrants.ts'
export { invitedTo, inviteTeams, removeInvitedTeam } from './invite-teams.ts'
export { clearLineup, dropPlayer, eraseFromEntries, notifyEntrants, notifyLineups, setLineup } from './lineups.ts'
export { presentEntry, presentOwn } from './present.ts'
export {
  countSeats,
  ENTRY_FILTERS,
  type Entry,
  entriesOf,
  entriesWhere,
  findRunningEntry,
  getEntry,
  involvesPlayer,
  involvesPlayerOrTeam,
  isRunning,
  joiningAt,
  leaderIdOf,
  lineupsOf,
  notLapsed,
  personNamedBy,
  seated,
  shownStatus,
  stillEntered,
  unfinishedEntries,
} from './queries.ts'
export { throughRegistrationQueue } from './registration-queue.ts'
export { entryRoutes } from './routes.ts'
export { confirmSeat, takeSeat } from './seats.ts'
export { bans, entries, lineups } from './tables.ts'
export { closeRegistration, endEntries, offerAndCountFreeSeats, passOnExpiredHolds } from './vacancies.ts'

export { type Application, checkEntrant } from './entrants.ts'
export { inviteTeams } from './invite-teams.ts'
export { clearLineup, dropPlayer, eraseFromEntries, notifyLineups, setLineup } from './lineups.ts'
export { presentEntry, presentOwn } from './present.ts'
export {
  concerns,
  confirmedEntryIds,
  countSeats,
  type Entry,
  entriesOf,
  fieldsPlayer,
  getEntry,
  involves,
  runningEntry,
  shownStatus,
  unfinishedEntries,
} from './queries.ts'
export { entryRoutes } from './routes.ts'
export { confirmSeat, releaseHold, releaseHolds, takeSeat } from './seats.ts'
export { entries, lineups } from './tables.ts'

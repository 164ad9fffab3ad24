export { entryCaptain, playersAndStaff } from './access.ts'
export { sweepAnswerImages } from './answer-images.ts'
export { answerRoutes } from './answer-routes.ts'
export { approveEntries } from './approvals.ts'
export { bansOfEntries, captainSubjects, entrySubjects, refuseBanned, whyBanned } from './ban-checks.ts'
export { barEntry, entryAndCaptainTarget, entryTarget } from './ban-targets.ts'
export { requiredCheckIn } from './conditions.ts'
export { type Application, checkEntrant, type Entrant, enterTournament, requireGuardians } from './entrants.ts'
export { fillInvitedTeams } from './fill-invited-teams.ts'
export { formsWhere } from './forms.ts'
export { type InvitedTeam, invitedTo, inviteTeams, removeInvitedTeam, seatsLeftToInvite } from './invite-teams.ts'
export { countMailing, invitedAddresses, mailInvitedTeams } from './invited-mail.ts'
export { bansOfInvited } from './invited-players.ts'
export { checkLateEntry, confirmLateEntry, inviteLateTeam, requireFreeSeat } from './late-entries.ts'
export { dropPlayer, eraseFromEntries, notifyEntrants, notifyLineups, setLineup, tellUidOwners } from './lineups.ts'
export { freeNameColumns, knownAs, nameKeysOf, saveEntryName, takenNames } from './names.ts'
export { answersBy, eraseAnswers } from './own-answers.ts'
export { invalidatePasses, passesToSend, passLinkOf, withPassToSend } from './pass-links.ts'
export { atPlace, keyOfPlace, occupyPlace, presentPlace, vacatePlace } from './places.ts'
export { presentEntry, presentListed, presentOwn } from './present.ts'
export {
  accountIdsOf,
  countSeats,
  ENTRY_FILTERS,
  type Entry,
  entriesOf,
  entriesWhere,
  findClash,
  findExistingEntry,
  findRunningEntry,
  getEntry,
  involvesPlayer,
  involvesPlayerOrTeam,
  isInDraw,
  isPaidEntry,
  isRunning,
  joiningAt,
  type LineupPlace,
  type LineupPlayer,
  leaderIdOf,
  lineupsOf,
  nameContains,
  notLapsed,
  personNamedBy,
  seated,
  shownStatus,
  soloEntriesOf,
  stillEntered,
  unfinishedEntries,
  withAccountsOnly,
  withoutPass,
} from './queries.ts'
export { throughRegistrationQueue } from './registration-queue.ts'
export { entryRoutes } from './routes.ts'
export { confirmSeat, takeSeat } from './seats.ts'
export { findByToken, tokenOf } from './signed-links.ts'
export { lastContacts, reservationSubjects, tellOfReservedSlot } from './stand-ins.ts'
export { entries, entryForms, entryKey, lineups } from './tables.ts'
export { readTypedId, readTypedPlayers } from './typed-players.ts'
export { becomePlayer, declareAdults, findOwnPlace, requireLineupSize, withTeamAccounts } from './typed-squads.ts'
export {
  closeAllButWaitingList,
  closeRegistration,
  endEntries,
  endWaitingList,
  offerAndCountFreeSeats,
  offerSeat,
  passOnExpiredHolds,
} from './vacancies.ts'

export { matchReferees, matchStaff } from './access.ts'
export { tellLobby, tellReleasedRooms } from './alerts.ts'
export { participantsOf, readMatchSlots, setParticipants, unscheduledGroupIds } from './participants.ts'
export { getMatch, hasHadResult, type Match, matchesOf, needing, PLAY_ORDER, unplayed } from './queries.ts'
export { presentToStaff, setRoom } from './rooms.ts'
export { matchRoutes } from './routes.ts'
export {
  checkPools,
  insertMatch,
  type MatchInput,
  openLockedSchedule,
  openMatch,
  openSchedule,
  refuseOverlap,
  titleOf,
} from './schedule.ts'
export { matches, participants } from './tables.ts'

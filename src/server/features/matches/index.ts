export { tellLobby, tellReleasedRooms } from './alerts.ts'
export { getMatch, hasHadResult, type Match, matchesOf, needing, PLAY_ORDER } from './queries.ts'
export { setRoom } from './rooms.ts'
export { matchReferees, matchRoutes, matchStaff } from './routes.ts'
export {
  insertMatch,
  openLockedSchedule,
  openMatch,
  openSchedule,
  refuseOverlap,
  rotationOf,
  scheduleMatch,
  titleOf,
} from './schedule.ts'
export { scheduleStage } from './schedule-stage.ts'
export { matches } from './tables.ts'

export { matchReferees, matchStaff } from './access.ts'
export { tellLobby, tellReleasedRooms } from './alerts.ts'
export { getMatch, hasHadResult, type Match, matchesOf, needing, PLAY_ORDER, unplayed } from './queries.ts'
export { presentToStaff, setRoom } from './rooms.ts'
export { matchRoutes } from './routes.ts'
export {
  insertMatch,
  type MatchInput,
  openLockedSchedule,
  openMatch,
  openSchedule,
  poolsFor,
  refuseOverlap,
  rotationOf,
  titleOf,
} from './schedule.ts'
export { matches } from './tables.ts'

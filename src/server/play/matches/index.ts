export { matchReferees, matchStaff } from './access.ts'
export { notifyParticipants, tellReleasedRooms } from './alerts.ts'
export { readStageTimes, refuseIfInDoubt, scheduleDoubts, timeDoubts } from './doubts.ts'
export { followSlots, markPasswordsSeen, matchesOfEntry, mayHaveBeenPlayed } from './follow-slots.ts'
export { lobbyFormatOf, refuseIfHeadToHead } from './lobby-format.ts'
export { participantsOf, readMatchSlots, setParticipants, unscheduledGroupIds } from './participants.ts'
export {
  getMatch,
  hasHadResult,
  type Match,
  matchesNeeding,
  matchesOf,
  PLAY_ORDER,
  releaseTimeOf,
  toPlayIn,
  unplayed,
} from './queries.ts'
export { presentMatch, presentToStaff, releaseRoomNow, setRoom } from './rooms.ts'
export { matchRoutes } from './routes.ts'
export {
  beginLockedScheduleChange,
  beginMatchChange,
  beginScheduleChange,
  checkPools,
  insertMatch,
  lockOpenStage,
  type MatchInput,
  matchTitle,
  refuseOverlap,
} from './schedule.ts'
export { matches, participants } from './tables.ts'

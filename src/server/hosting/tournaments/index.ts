export {
  orStaff,
  staffOf,
  staffOfPart,
  stageReferees,
  stageStaff,
  tournamentReferees,
  tournamentStaff,
  tournamentViewers,
} from './access.ts'
export { dateFields } from './dates.ts'
export { createTournament, detailsColumns, replaceDraft, replaceStages, termsColumns } from './drafts.ts'
export { lockTournament } from './lock.ts'
export { presentBrief, presentTournament } from './present.ts'
export {
  getPublishedTournament,
  getStage,
  getTournament,
  matchingSearch,
  ofKind,
  type Stage,
  stagesOf,
  type Tournament,
  unfinished,
  withHost,
} from './queries.ts'
export { tournamentRoutes } from './routes.ts'
export { stages, tournamentRef, tournaments } from './tables.ts'
export {
  invalidatePages,
  isDrawnAt,
  type LockedStage,
  lockRunningTournament,
  lockStage,
  markDrawn,
  markUndrawn,
  reachMilestone,
} from './timeline.ts'

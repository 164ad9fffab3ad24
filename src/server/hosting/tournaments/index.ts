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
export { getAmendment, listAmendments, recordAmendment } from './amendments.ts'
export { dateFields, localDates } from './dates.ts'
export { columnsOf, createTournament } from './drafts.ts'
export { lockTournament } from './lock.ts'
export { presentBrief, presentListed, presentTournament, presentWhole } from './present.ts'
export {
  featuredTournaments,
  getPublishedTournament,
  getStage,
  getTournament,
  type HostedTournament,
  hostedColumns,
  listTournaments,
  matchingSearch,
  ofKind,
  publiclyListed,
  type Stage,
  stagesOf,
  type Tournament,
  unfinished,
  withHost,
} from './queries.ts'
export { tournamentRoutes } from './routes.ts'
export { type StageColumns, saveStages, stageColumns } from './save-stages.ts'
export { amendments, stages, tournamentRef, tournaments } from './tables.ts'
export {
  invalidatePages,
  isDrawnAt,
  isOver,
  type LockedStage,
  lockRunningTournament,
  lockStage,
  markDrawn,
  markUndrawn,
  reachMilestone,
} from './timeline.ts'

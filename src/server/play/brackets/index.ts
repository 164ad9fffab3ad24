export { watchDuels } from './describe-changes.ts'
export { type InStage, insertMatches, lengthOf, readyTimeOf, startOfDuel } from './duel-matches.ts'
export { fieldOf, findFreeSeat, followDuels, hasDuelsLeft } from './follow-duels.ts'
export { delayGroups, moveDelays, moveRounds } from './move-rounds.ts'
export { invalidateDuels, invalidateDuelsOf, notifySides, type Telling } from './news.ts'
export {
  beingPlayed,
  countRounds,
  type DuelRow,
  duelsAt,
  duelsWhere,
  getDuel,
  isInDuel,
  knownEntryIds,
  playedBy,
  readNames,
  readSeats,
  type StoredDuel,
  undecided,
  withReferee,
  withSides,
} from './queries.ts'
export { changesBetween, saveChanges } from './save-changes.ts'
export { duelMessages, duels, type Report } from './tables.ts'

export { keptGroupNames } from './group-names.ts'
export {
  copyScrimSlots,
  findSlot,
  type Group,
  getGroup,
  getSlot,
  insertGroups,
  listEverySlot,
  listGroups,
  listSlots,
  markAdvanced,
  presentGroups,
  type Slot,
  type SlotRow,
  slotOf,
  stillInSlot,
} from './groups.ts'
export { invalidatePagesOfEntry } from './invalidate.ts'
export { type Follows, followsOf, keptReads } from './kept-reads.ts'
export {
  adminsAndLobbyHolders,
  awaitsSharing,
  givenTo,
  groupsAimedAt,
  lobbyHolders,
  type Reach,
  reachedByStaff,
  reachOf,
  requireReach,
  staffOfGroup,
  staffOfLobby,
  unrefereedGroupIds,
} from './reach.ts'
export { groupRoutes } from './routes.ts'
export { groupReferees, groups, slotOffers, slots, stageKeys } from './tables.ts'
export { tellRefereesOfArrival, tellRefereesOfLeaving } from './tell-referees.ts'

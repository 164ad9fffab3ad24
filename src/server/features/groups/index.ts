export { getGroup, insertGroups, listGroups, playsInGroup, presentGroups, slotList, type Within } from './groups.ts'
export { groupRoutes } from './routes.ts'
export { groups, slots, stageKeys } from './tables.ts'

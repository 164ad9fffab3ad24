export { getGroup, insertGroups, listGroups, playsInGroup, presentGroups, slotList } from './groups.ts'
export { groupRoutes } from './routes.ts'
export { groups, slots, stageKeys } from './tables.ts'

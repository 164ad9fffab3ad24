export {
  copyScrimSlots,
  getGroup,
  getSlot,
  insertGroups,
  listGroups,
  markAdvanced,
  presentGroups,
  type Slot,
  slotList,
  slotOf,
} from './groups.ts'
export { groupRoutes } from './routes.ts'
export { groups, slots, stageKeys } from './tables.ts'

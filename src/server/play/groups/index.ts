export {
  copyScrimSlots,
  getGroup,
  getSlot,
  insertGroups,
  listGroups,
  listSlots,
  markAdvanced,
  presentGroups,
  type Slot,
  slotOf,
} from './groups.ts'
export { groupRoutes } from './routes.ts'
export { groups, slots, stageKeys } from './tables.ts'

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
export { groupRoutes } from './routes.ts'
export { groups, slotOffers, slots, stageKeys } from './tables.ts'

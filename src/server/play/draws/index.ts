export { type DrawRequest, drawNextStage } from './draw-stage.ts'
export { drawRoutes } from './routes.ts'
export { fillSlot, findFreeSlot, offersIn, takeOfferedSlot, vacateSlot } from './slot-changes.ts'

export { type DrawRequest, drawNextStage } from './draw-stage.ts'
export { drawRoutes } from './routes.ts'

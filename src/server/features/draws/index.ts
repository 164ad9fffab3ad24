export { drawNextStage } from './draw-stage.ts'
export { drawRoutes } from './routes.ts'

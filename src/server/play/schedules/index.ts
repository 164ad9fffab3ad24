export { scheduleMatch } from './add-match.ts'
export { scheduleRoutes } from './routes.ts'
export { scheduleStage } from './schedule-stage.ts'

export { readScreenshot, sweepReadings } from './read-screenshot.ts'
export { screenshotRoutes } from './routes.ts'

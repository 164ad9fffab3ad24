export { createPreviews } from './previews.ts'

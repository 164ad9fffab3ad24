export { acceptTerms } from './consent.ts'
export { privacyRoutes } from './routes.ts'
export { sweepImages } from './unused-images.ts'

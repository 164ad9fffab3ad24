export { acceptTerms } from './consent.ts'
export { privacyRoutes } from './routes.ts'

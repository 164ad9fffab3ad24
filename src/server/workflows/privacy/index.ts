export { acceptTerms } from './consent.ts'
export { carriesDeadGuardianLink } from './guardian.ts'
export { privacyRoutes } from './routes.ts'
export { sweepImages } from './unused-images.ts'

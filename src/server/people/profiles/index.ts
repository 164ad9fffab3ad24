export { releaseGrownUps } from './minors.ts'
export { getProfile, lackingGuardian, presentProfile, updateProfile } from './profiles.ts'
export { profileRoutes } from './routes.ts'
export { profiles } from './tables.ts'

export { type GameProfile, gameProfilesOf, presentGameProfile, saveGameProfile, selectGames } from './game-profiles.ts'
export { gameProfileRoutes } from './routes.ts'
export { gameProfiles } from './tables.ts'
export {
  carryUidAgain,
  correctTypedUid,
  forgetTypedProfile,
  isProfileIn,
  lockUid,
  ownersOfUids,
  saveTypedProfile,
} from './typed-profiles.ts'

export {
  anyoneKnownByToken,
  anyoneKnownIfSignedIn,
  operatorOnly,
  orOperator,
  signedIn,
  signedInAs,
  signedInOrKey,
} from './access.ts'
export { verifiedToken } from './access-tokens.ts'
export { carriesDeadCode } from './codes.ts'
export { confirmOwner } from './confirmation.ts'
export { devicesOf } from './devices.ts'
export { eraseUser } from './erase.ts'
export { nameAfterPlayer, unnameAfterPlayer } from './first-username.ts'
export { createKeyUser } from './key-users.ts'
export { inAccountsLanguage, languageOf } from './language.ts'
export { warnOwner } from './messages.ts'
export { hashNewPassword } from './passwords.ts'
export {
  findByPublicName,
  findUser,
  getUser,
  lockUser,
  nameOf,
  notSuspended,
  publicPlayer,
  type User,
  updateUser,
  usernameColumns,
  withoutLeadingAt,
} from './queries.ts'
export { revokeAccess } from './recovery.ts'
export { createAccount } from './register.ts'
export { accountRoutes } from './routes.ts'
export { searchPlayers } from './search.ts'
export type { Caller } from './sessions.ts'
export { sweepExpired } from './sweep.ts'
export { sessions, userRef, users } from './tables.ts'

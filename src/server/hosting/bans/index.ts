export {
  type Ban,
  type BanFinder,
  banFinder,
  bansFrom,
  bansInForce,
  eraseFromBans,
  getBan,
  inForce,
  liftNoShowBans,
  presentTerms,
  reasonOf,
} from './queries.ts'
export { banRefusal, endOfBan } from './refusal.ts'
export { type BanTarget, type BanTerms, type SavedBan, saveBan } from './save-ban.ts'
export {
  accountSubject,
  nameSubject,
  playerSubjects,
  SUBJECT_SQL,
  subjectsOfKind,
  teamSubject,
  uidSubject,
  uidsAmong,
} from './subjects.ts'
export { bans } from './tables.ts'

export { awardPrizes, type Mvp, previewAwards } from './awards.ts'
export { confirmPayout, giveUpiId, recordTransfer } from './paying.ts'
export {
  countUnconfirmed,
  disputedPrizes,
  eraseFromPayouts,
  findTournamentWithOpenPrize,
  prizeRecordOf,
  prizesOf,
} from './queries.ts'
export { prizeRoutes } from './routes.ts'

export { awardPrizes, withdrawPrizes } from './awards.ts'
export { confirmPayout, giveUpiId, recordTransfer } from './paying.ts'
export {
  countPayouts,
  countReopened,
  countUnconfirmed,
  disputedPrizes,
  eraseFromPayouts,
  findTournamentWithOpenPrize,
  prizeRecordOf,
  prizesOf,
} from './queries.ts'
export { prizeRoutes } from './routes.ts'
export { previewAwards } from './winners.ts'

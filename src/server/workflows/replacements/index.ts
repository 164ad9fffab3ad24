export { tellOfLapsedOffers } from './lapsed-offers.ts'
export { replacementRoutes } from './routes.ts'

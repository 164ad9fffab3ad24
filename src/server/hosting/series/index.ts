export { getLobby, getSeries, type Lobby, lockSeries, runningSeries, type Series, seriesWhere } from './queries.ts'
export { lobbies, series } from './tables.ts'

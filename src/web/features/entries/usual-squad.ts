import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import type { ListedTournament } from '../tournaments/tournament.ts'

export type UsualSquad = Wire<'GET /squad'>

export function useUsualSquad({ game, mode, teamSize, typedLineups }: ListedTournament) {
  const signedIn = Boolean(useUserId())
  return useCall('GET /squad', signedIn && typedLineups && { query: { game, mode, teamSize } })
}

/** The squad as it would enter, if nothing is left to type. */
export function readySquad({ teamSize: size, substitutes }: ListedTournament, usual?: UsualSquad) {
  if (!usual || usual.ledByAnother) return undefined
  const players = usual.players.slice(0, size + substitutes)
  if (players.length < size || players.some(({ gameUid }) => !gameUid)) return undefined
  return { name: usual.name ?? undefined, players, callerPlays: usual.callerPlays }
}

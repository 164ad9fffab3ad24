import type { z } from 'zod'
import { faultOf } from '#contract/faults.ts'
import { playerId } from '#contract/game-profiles.ts'
import { Refusal } from '#contract/refusals.ts'
import { type TypedPlayer, typedPlayersIn } from '#contract/squads.ts'
import { type Game, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Words } from '#rules/messages.ts'

// The contract cannot know a call's game, so ids are held to their kind here, before anything compares or stores them.

/** Built once, since a sheet has thousands of line-ups. */
const LINEUP_SCHEMAS = new Map(TOURNAMENT_GAMES.map((game) => [game, typedPlayersIn(game)]))

function parseAt<Value>(schema: z.ZodType<Value>, given: unknown, field: string): Value {
  const parsed = schema.safeParse(given)
  if (parsed.success) return parsed.data
  const { issues } = parsed.error
  const fields: Record<string, Words> = {}
  for (const issue of issues) fields[[field, ...issue.path].join('.')] ??= faultOf(issue)
  throw new Refusal('invalid_input', { fault: faultOf(issues[0]) }).withFields(fields)
}

/** The players with their ids as they are stored. `field` is where the call holds them. */
export function readTypedPlayers(game: Game, players: TypedPlayer[], field: string): TypedPlayer[] {
  return parseAt(LINEUP_SCHEMAS.get(game) ?? typedPlayersIn(game), players, field)
}

export const readTypedId = (game: Game, typed: string, field: string) => parseAt(playerId(game), typed, field)

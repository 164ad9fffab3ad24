import { z } from 'zod'
import { type Game, LONGEST_LINEUP } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { fault } from './faults.ts'
import { line } from './fields.ts'
import { idOfAnyGame, inGameName, playerId } from './game-profiles.ts'

const playerWith = (gameUid: z.ZodString) => z.object({ inGameName, gameUid }, 'A player is { inGameName, gameUid }')

const listOf = (player: typeof typedPlayer) =>
  z
    .array(player, 'players must be a list of { inGameName, gameUid }')
    .max(LONGEST_LINEUP, fault('A line-up has at most {most} players', { most: LONGEST_LINEUP }))

/** As a call takes them. Their ids are still as typed, until `typedPlayersIn` has read them. */
export const typedPlayer = playerWith(idOfAnyGame)
export const typedPlayers = listOf(typedPlayer)
export type TypedPlayer = z.output<typeof typedPlayer>

export const typedPlayerIn = (game: Game) => playerWith(playerId(game))

export const typedPlayersIn = (game: Game) =>
  listOf(typedPlayerIn(game)).superRefine((players, context) => {
    for (const [index, player] of players.entries()) {
      const first = players.findIndex((other) => other.gameUid === player.gameUid)
      if (first === index || !player.gameUid) continue
      const message = fault('Players {first} and {second} have the same {idName}', {
        first: first + 1,
        second: index + 1,
        idName: idKindOf(game).noun,
      })
      context.addIssue({ code: 'custom', path: [index, 'gameUid'], message })
    }
  })

export const adultsOrConsented = z
  .boolean()
  .default(true)
  .describe(
    "Typing players into a paid entry declares that they are adults, or have a guardian's consent. False is refused there",
  )

export const squadInput = z.object({
  name: line(msg('Team name'), 40).optional().describe('A solo player needs none'),
  players: typedPlayers.describe(
    "The caller first, unless their UID is further down. Those past the team's size are substitutes",
  ),
  callerPlays: z.boolean().default(true).describe('False for a manager, who is then none of the players'),
  adultsOrConsented,
})
export type Squad = z.output<typeof squadInput>

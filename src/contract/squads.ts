import { z } from 'zod'
import { TEAM_CAPACITY } from '#rules/games.ts'
import { line } from './fields.ts'
import { gameUid, inGameName } from './game-profiles.ts'

export const typedPlayer = z.object({ inGameName, gameUid: gameUid('UID') }, 'A player is { inGameName, gameUid }')
export type TypedPlayer = z.output<typeof typedPlayer>

export const typedPlayers = z
  .array(typedPlayer, 'players must be a list of { inGameName, gameUid }')
  .max(TEAM_CAPACITY, `A line-up has at most ${TEAM_CAPACITY} players`)
  .superRefine((players, context) => {
    for (const [index, player] of players.entries()) {
      const first = players.findIndex((other) => other.gameUid === player.gameUid)
      if (first === index || !player.gameUid) continue
      const message = `Players ${first + 1} and ${index + 1} have the same UID`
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
  name: line('Team name', 40).optional().describe('A solo player needs none'),
  players: typedPlayers.describe(
    "The caller first, unless their UID is further down. Those past the team's size are substitutes",
  ),
  callerPlays: z.boolean().default(true).describe('False for a manager, who is then none of the players'),
  adultsOrConsented,
})
export type Squad = z.output<typeof squadInput>

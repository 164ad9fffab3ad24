import { msg, type Words } from '../messages.ts'
import { type Both, type DuelResult, gamesWon } from './duel.ts'

export const HIGHEST_SCORE = 99_999

interface Length {
  bestOf: number
  draws: boolean
}

/** Whether these games end a duel. */
export function isComplete(games: readonly Both<number>[], bestOf: number): boolean {
  const mostWon = Math.max(...gamesWon(games))
  return mostWon > bestOf / 2 || games.length >= bestOf
}

/** Why these games are not a duel's result, if they are not. A game's own rules are hints, and refuse nothing. */
export function findScoreFault(games: readonly Both<number>[], { bestOf, draws }: Length): Words | undefined {
  for (const [index, [first, second]] of games.entries()) {
    const game = index + 1
    if (isComplete(games.slice(0, index), bestOf)) {
      return msg('This best of {bestOf} was over after game {last}, so it has no game {game}', {
        bestOf,
        last: index,
        game,
      })
    }
    if (first === second && !draws) {
      return msg('Game {game} is level at {first}–{second}, and this stage has no draws', { game, first, second })
    }
  }
  if (isComplete(games, bestOf)) return undefined
  const won = gamesWon(games)
  return msg('This best of {bestOf} is not over at {first}–{second}. Give the score of game {game}', {
    bestOf,
    first: won[0],
    second: won[1],
    game: games.length + 1,
  })
}

export function isSameResult(a: DuelResult, b: DuelResult): boolean {
  return a.games.join() === b.games.join() && a.forfeits.join() === b.forfeits.join()
}

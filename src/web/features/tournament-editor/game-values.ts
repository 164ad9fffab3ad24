import { DUEL_GAMES } from '#rules/duel-games.ts'
import { BATTLE_ROYALE_GAMES, GAMES, type Game, type GameTerms, LINEUP_SIZE, MODES } from '#rules/games.ts'
import type { Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'

// One control says what is played: a game, and whether in lobbies or head to head.

interface Played {
  value: string
  label: string
  game: Game
  headToHead: boolean
}

const battleRoyale = (game: Game, label = say(GAMES[game].name)): Played => ({
  value: game,
  label,
  game,
  headToHead: false,
})

function inDuels(game: Game, label = say(DUEL_GAMES[game].name)): Played {
  return { value: `${game}_DUELS`, label, game, headToHead: true }
}

export const PLAYED: Played[] = [
  ...BATTLE_ROYALE_GAMES.map((game) => battleRoyale(game)),
  ...(['VALORANT', 'CODM', 'FREEFIRE', 'BGMI', 'CLASHOFCLANS'] as const).map((game) => inDuels(game)),
  inDuels('OTHER', t('Another game, head to head')),
  battleRoyale('OTHER', t('Another battle royale')),
]

export const playedOf = (choice?: string) => PLAYED.find(({ value }) => value === choice) ?? battleRoyale('BGMI')

export function gameValues({ game, gameName, mode, teamSize, headToHead }: GameTerms): Values {
  const played = headToHead ? inDuels(game) : battleRoyale(game)
  return { game: played.value, gameName: gameName ?? '', mode, teamSize: String(teamSize) }
}

/** A battle royale asks for the mode, and head to head for the size of a side. Each gives the other. */
export function toGameTerms(values: Values): GameTerms {
  const { game, headToHead } = playedOf(values.game)
  const gameName = game === 'OTHER' ? values.gameName?.trim() || null : null
  const chosenMode = MODES.find((mode) => mode === values.mode) ?? 'squad'
  if (!headToHead) return { game, gameName, headToHead, mode: chosenMode, teamSize: LINEUP_SIZE[chosenMode] }
  const teamSize = Number(values.teamSize) || DUEL_GAMES[game].teamSize
  const mode = MODES.find((mode) => LINEUP_SIZE[mode] === teamSize) ?? 'squad'
  return { game, gameName, headToHead, mode, teamSize }
}

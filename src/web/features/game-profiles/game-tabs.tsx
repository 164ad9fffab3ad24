import { GAMES, type ProfileGame } from '#rules/games.ts'
import { Tabs, useChoice } from '#ui/tabs.tsx'

export function useGame<G extends ProfileGame>(games: readonly G[], fallback: G, param = 'game'): G {
  return useChoice(param, games, fallback)
}

export function GameTabs({
  games,
  value,
  param = 'game',
}: {
  games: readonly ProfileGame[]
  value: ProfileGame
  param?: string
}) {
  const options = Object.fromEntries(games.map((game) => [game, GAMES[game].name]))
  return <Tabs label="Game" look="chips" param={param} value={value} options={options} />
}

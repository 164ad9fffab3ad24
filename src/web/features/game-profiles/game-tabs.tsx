import { GAMES, type ProfileGame } from '#rules/games.ts'
import { t } from '#ui/language.tsx'
import { Tabs } from '#ui/tabs.tsx'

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
  return <Tabs label={t('Games')} look="chips" param={param} value={value} options={options} />
}

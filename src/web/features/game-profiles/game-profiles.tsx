import { GAMES, PROFILE_GAMES } from '#rules/games.ts'
import { Card, Section } from '#ui/card.tsx'
import { useChoice } from '#ui/tabs.tsx'
import { GameProfileForm } from './game-profile-form.tsx'
import { GameTabs } from './game-tabs.tsx'

export function GameProfiles() {
  const game = useChoice('game', PROFILE_GAMES, 'BGMI')
  return (
    <Section title="Esports Insights">
      <GameTabs games={PROFILE_GAMES} value={game} />
      <Card className="stack gap-4">
        <h3 className="heading text-xl">{GAMES[game].title}</h3>
        <GameProfileForm game={game} />
      </Card>
    </Section>
  )
}

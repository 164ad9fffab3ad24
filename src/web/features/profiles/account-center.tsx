import { LogOut } from 'lucide-react'
import { logOut, type Me, useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { GAMES, PROFILE_GAMES } from '#rules/games.ts'
import { Button } from '#ui/button.tsx'
import { Card, Row, Rows, Section } from '#ui/card.tsx'
import { Loaded } from '#ui/states.tsx'
import { useChoice } from '#ui/tabs.tsx'
import { GameProfileForm } from '../game-profiles/game-profile-form.tsx'
import { GameTabs } from '../game-profiles/game-tabs.tsx'
import { AssembleUid } from './assemble-uid.tsx'
import { PlayerCard } from './player-card.tsx'

export function AccountCenter() {
  const game = useChoice('game', PROFILE_GAMES, 'BGMI')
  return (
    <Page title="Account Center">
      <Loaded query={useMe()} skeleton={<p className="text-muted">Loading Account Center...</p>}>
        {(me) => (
          <div className="stack gap-8 lg:grid-cols-[minmax(0,4fr)_minmax(0,3fr)_minmax(0,3fr)]">
            <Section title="Esports Insights">
              <GameTabs games={PROFILE_GAMES} value={game} />
              <Card className="stack gap-4">
                <h3 className="heading text-xl">{GAMES[game].title}</h3>
                <GameProfileForm game={game} />
              </Card>
            </Section>
            <Section title="Esports Card">
              <PlayerCard me={me} />
            </Section>
            <Settings me={me} />
          </div>
        )}
      </Loaded>
    </Page>
  )
}

function Settings({ me }: { me: Me }) {
  return (
    <Section title="Account Settings">
      <Card className="stack gap-2">
        <AssembleUid uid={me.assembleId} shownMs={2000} />
        <Rows>
          <Row title={me.username} detail="Username" />
          <Row title={me.email} detail="You cannot change this mail id because it's your primary login credential" />
        </Rows>
        <Button icon={LogOut} onClick={logOut}>
          Logout
        </Button>
      </Card>
    </Section>
  )
}

import { Gamepad2 } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { type Me, useMe } from '#app/me.ts'
import { useOpening } from '#app/openings.ts'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import { RUNNING_ENTRIES } from '#contract/first-inputs.ts'
import { hasProfiles } from '#rules/games.ts'
import { mayHaveDuels } from '#rules/own-entries.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, RowCard, Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { holdExpiries } from '../entries/own-entry.ts'
import { ShortLineup } from '../entries/short-lineup.tsx'
import { Welcome } from '../profiles/welcome.tsx'
import { Invites } from '../teams/invites.tsx'
import { TeamPanel } from '../teams/team-panel.tsx'
import { Browse } from './browse.tsx'
import { Featured } from './featured.tsx'
import { NextMatch } from './next-match.tsx'
import { NextSteps } from './next-steps.tsx'
import { entryRow } from './own-entries.tsx'

const NextDuels = lazy(() => import('./next-duels.tsx'))

export function HomePage() {
  useOpening('GET /openings/home', t('Home'), () => ({}))
  return (
    <Page title={t('Home')} parent={null}>
      <Loaded query={useMe()}>{(me) => <Home me={me} />}</Loaded>
    </Page>
  )
}

function Home({ me }: { me: Me }) {
  const entries = useCall('GET /entries', RUNNING_ENTRIES, holdExpiries)
  const running = entries.data?.entries.filter(({ status }) => status !== 'withdrawn') ?? []
  const duelling = running.filter(mayHaveDuels)
  const playsWithoutProfile = running.some(({ tournament }) => !hasProfiles(tournament.game))
  return (
    <>
      <Suspense>{duelling.length > 0 && <NextDuels entries={duelling} />}</Suspense>
      <NextMatch entries={running} />
      {running.map((entry) => (
        <ShortLineup key={entry._id} entry={entry} />
      ))}
      <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_23rem] lg:gap-8">
        <div className="stack gap-8 max-lg:contents lg:col-start-2">
          <NextSteps entries={running} />
          <Card className="stack gap-4">
            <Welcome me={me} />
            {!me.hasGameProfile && !playsWithoutProfile && (
              <LinkButton to="/AccountCenter?item=games" icon={Gamepad2}>
                {t('Add your game UID to play')}
              </LinkButton>
            )}
          </Card>
          <Invites me={me} />
          <Loaded query={entries} skeleton={null}>
            {() =>
              running.length > 0 && (
                <Section title={t('Your entries')}>
                  <RowCard>{running.map(entryRow)}</RowCard>
                </Section>
              )
            }
          </Loaded>
          <div className="max-lg:order-last">
            <TeamPanel me={me} />
          </div>
        </div>
        <div className="stack gap-6 lg:col-start-1 lg:row-start-1">
          <Featured />
          <Browse />
        </div>
      </div>
    </>
  )
}

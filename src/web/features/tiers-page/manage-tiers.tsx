import { Eye, Trash2 } from 'lucide-react'
import { Navigate } from 'react-router'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { BATTLE_ROYALE_GAMES, GAMES } from '#rules/games.ts'
import { manageTiersPath, tiersPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { Section } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { TabLinks, Tabs, useChoice, useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { type Ladder, useLadders } from '../tiers/ladders.ts'
import { LadderForm } from './ladder-form.tsx'
import { TierTeams } from './tier-teams.tsx'
import { WeekReview } from './week-review.tsx'

const TABS = { teams: t('Teams'), rule: t('Tiers and rule') }

export function ManageTiers() {
  const [id] = useParam('organization')
  const organizations = useCall('GET /organizations', {})
  const organization = organizations.data?.find(({ _id, role }) => _id === id && role !== 'referee')
  const ladders = useLadders(organization?._id)
  if (organizations.data && !organization) return <Navigate to="/organize" replace />
  return (
    <Page title={t('Tiers')} parent="/organize">
      <Loaded query={organizations}>
        {() => (
          <Loaded query={ladders}>
            {(all) => <Games organizationId={id} name={organization?.name} ladders={all} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  )
}

function Games({ organizationId, name, ladders }: { organizationId: string; name?: string; ladders: Ladder[] }) {
  const game = useChoice('game', BATTLE_ROYALE_GAMES, ladders[0]?.game ?? 'BGMI')
  const ladder = ladders.find((ladder) => ladder.game === game)
  const games = BATTLE_ROYALE_GAMES.map((each) => ({
    label: GAMES[each].name,
    to: manageTiersPath(organizationId, each),
    current: each === game,
  }))
  const publicPage = ladder && (
    <LinkButton icon={Eye} to={tiersPath(ladder._id)}>
      {t('Tables')}
    </LinkButton>
  )
  return (
    <Section title={name} action={publicPage}>
      <TabLinks label={t('Games')} look="chips" tabs={games} />
      {ladder ? (
        <ManageLadder key={ladder._id} ladder={ladder} />
      ) : (
        <>
          <p className="text-muted">
            {t(
              'Rank teams in tiers, and keep scrims or tournaments for some of them. Each week the best go up and the worst go down.',
            )}
          </p>
          <LadderForm key={game} organizationId={organizationId} game={game} />
        </>
      )}
    </Section>
  )
}

function ManageLadder({ ladder }: { ladder: Ladder }) {
  const tab = useChoice('tab', ['teams', 'rule'], 'teams')
  const { _id: id, organizationId, game } = ladder
  return (
    <>
      <WeekReview ladder={ladder} />
      <Tabs label={t('Sections')} param="tab" value={tab} options={TABS} />
      {tab === 'teams' ? (
        <TierTeams ladder={ladder} />
      ) : (
        <>
          <LadderForm organizationId={organizationId} game={game} ladder={ladder} />
          <ConfirmButton
            variant="quiet"
            icon={Trash2}
            className="justify-self-start"
            label={t('Delete these tiers')}
            title={t('Delete the {game} tiers?', { game: GAMES[game].name })}
            consequence={t(
              'Every team loses its tier, and the record of the weekly moves goes too. This cannot be undone.',
            )}
            confirm={t('Delete them')}
            onConfirm={() => change('DELETE /ladders/:id', { params: { id } }).then(toast.answer)}
          />
        </>
      )}
    </>
  )
}

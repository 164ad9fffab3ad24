import { ListOrdered, Trash } from 'lucide-react'
import { Navigate, useNavigate } from 'react-router'
import { isNotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { addressOf } from '#contract/base.ts'
import { seasonPath } from '#rules/paths.ts'
import { GameBadge } from '#ui/badge.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { CsvButton } from '../reports/csv-address.tsx'
import { CountedEvents } from './counted-events.tsx'
import { InviteBest } from './invite-best.tsx'
import type { Season } from './season.ts'
import { EditSeasonForm, NewSeasonForm } from './season-form.tsx'

/** Manages the `season` in the address, or starts one for the `organization`. */
export function ManageSeasonPage() {
  const [id] = useParam('season')
  const [organizationId] = useParam('organization')
  const query = useCall('GET /seasons/:id', id && { params: { id } })
  const organizations = useCall('GET /organizations', {}).data
  const ownerId = id ? query.data?.organizationId : organizationId
  const mayManage = organizations?.some(({ _id, role }) => _id === ownerId && role !== 'referee')
  const isOutsider = ownerId !== undefined && mayManage === false
  if (isOutsider || isNotFound(query.error)) return <Navigate to="/organize" replace />
  if (id) {
    return (
      <Page title={t('Season')} documentTitle={query.data?.name} parent="/organize">
        <Loaded query={query}>{(season) => <Manage season={season} />}</Loaded>
      </Page>
    )
  }
  return (
    <Page title={t('New season')} parent="/organize" narrow>
      <p className="text-muted">
        {t(
          'A season is one table over many events. Teams earn points for where they finish in each. You choose the events next.',
        )}
      </p>
      <Card>
        <NewSeasonForm organizationId={organizationId} />
      </Card>
    </Page>
  )
}

function Manage({ season }: { season: Season }) {
  const navigate = useNavigate()
  async function remove(): Promise<void> {
    await change('DELETE /seasons/:id', { params: { id: season._id } })
    await navigate('/organize', { replace: true })
  }
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="stack justify-items-start gap-2">
          <GameBadge game={season.game} />
          <h2 className="heading text-3xl lg:text-5xl">{season.name}</h2>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          <LinkButton icon={ListOrdered} to={seasonPath(season.slug)}>
            {t('Table')}
          </LinkButton>
          <InviteBest season={season} />
          <CsvButton
            title={t('The table as CSV')}
            path={addressOf('GET /seasons/:id/standings.csv', { params: { id: season._id } })}
          />
        </div>
      </div>
      <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-8">
        <CountedEvents season={season} />
        <Section title={<span className="flex items-center lg:min-h-11">{t('Settings')}</span>}>
          <Card>
            <EditSeasonForm season={season} />
          </Card>
          <ConfirmButton
            variant="quiet"
            icon={Trash}
            className="justify-self-start"
            label={t('Remove the season')}
            title={t('Remove {season}?', { season: season.name })}
            consequence={t(
              'Its page and its table go, and its links stop working. Its tournaments and scrims stay as they are.',
            )}
            confirm={t('Remove now')}
            onConfirm={remove}
          />
        </Section>
      </div>
    </>
  )
}

import { Ban, Bot, Building2, Eye, IndianRupee, Layers, Medal, Plus, Repeat, Trophy, Users } from 'lucide-react'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { describePaidEntry } from '#rules/paid-entry.ts'
import { apiKeysPath, bansPath, manageTiersPath, organizationPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button, LinkButton, TextLink } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Notice } from '#ui/states.tsx'
import { SharingButton } from '../posters/sharing-form.tsx'
import { OwnLobbies } from '../referees/own-lobbies.tsx'
import { SeriesList } from '../scrims/series-list.tsx'
import { SeasonList } from '../seasons/season-list.tsx'
import { SponsorsButton } from '../sponsor-editor/sponsors-button.tsx'
import { ROLES } from '../staff/roles.ts'
import { TournamentList } from '../tournaments/tournament-list.tsx'
import { FirstOrganization, OrganizationForm } from './organization-form.tsx'

export function OrganizePage() {
  return (
    <Page title={t('Organize')}>
      <Invitations />
      <OwnLobbies />
      <Loaded query={useCall('GET /organizations', {})}>
        {(organizations) =>
          organizations.length === 0 ? (
            <FirstOrganization />
          ) : (
            <>
              {organizations.map((organization) => (
                <OrganizationSection key={organization._id} {...organization} />
              ))}
              <DialogButton
                variant="quiet"
                icon={Plus}
                className="justify-self-start"
                label={t('Another organization')}
                title={t('New organization')}
              >
                {(close) => <OrganizationForm onDone={close} />}
              </DialogButton>
            </>
          )
        }
      </Loaded>
      <TextLink to="/points-table" className="justify-self-start text-sm">
        {t('Only need a points table? Make one from a sheet')}
      </TextLink>
    </Page>
  )
}

function Invitations() {
  const invitations = useCall('GET /invitations', {}).data ?? []
  if (invitations.length === 0) return null
  return (
    <RowCard>
      {invitations.map(({ _id: id, organizationName, role }) => (
        <Row
          key={id}
          wide
          title={t('{organizationName} invites you to its staff', { organizationName })}
          detail={ROLES[role].may}
        >
          <Button onClick={() => change('DELETE /invitations/:id', { params: { id } })}>{t('Decline')}</Button>
          <Button variant="primary" onClick={() => change('POST /invitations/:id/acceptance', { params: { id } })}>
            {t('Accept')}
          </Button>
        </Row>
      ))}
    </RowCard>
  )
}

function OrganizationSection({
  _id: organizationId,
  name,
  slug,
  logoUrl,
  role,
  paidEntry,
}: Wire<'GET /organizations'>[number]) {
  const title = (
    <span className="flex items-center gap-3">
      <Picture kind="logo" name={name} url={logoUrl} className="size-10" />
      {name}
    </span>
  )
  const actions = (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
      <LinkButton icon={Eye} to={organizationPath(slug)} aria-label={t('Public page of {name}', { name })} />
      <LinkButton icon={Users} to={`/organize/staff?organization=${organizationId}`}>
        {t('Staff')}
      </LinkButton>
      {role === 'owner' && (
        <LinkButton icon={Building2} to={`/OrganizerPersonalInfo?organization=${organizationId}`}>
          {t('Account info')}
        </LinkButton>
      )}
      {role !== 'referee' && (
        <>
          <LinkButton icon={Ban} to={bansPath(organizationId)}>
            {t('Bans')}
          </LinkButton>
          <SharingButton id={organizationId} />
          <LinkButton icon={Repeat} to={`/organize/scrims?organization=${organizationId}`}>
            {t('New scrims')}
          </LinkButton>
          <LinkButton variant="primary" icon={Plus} to={`/organize/new?organization=${organizationId}`}>
            {t('New tournament')}
          </LinkButton>
        </>
      )}
    </div>
  )
  return (
    <Section title={title} action={actions}>
      {paidEntry && role !== 'referee' && (
        <Notice icon={IndianRupee}>
          {t('{sentence}.', { sentence: describePaidEntry(paidEntry, new Date(serverNow())) })}
        </Notice>
      )}
      {role !== 'referee' && <MoreTools organizationId={organizationId} />}
      <SeasonList id={organizationId} manages={role !== 'referee'} />
      <SeriesList id={organizationId} />
      <TournamentList
        filter={{ organizationId, kind: 'tournament' }}
        linkOf={({ _id }) => ({ to: `/organize/${_id}`, label: t('Manage') })}
        empty={
          <Empty
            icon={Trophy}
            title={t('No tournaments yet')}
            text={t('Create one. It stays a draft until you publish it.')}
          />
        }
      />
    </Section>
  )
}

/** What one simple event does not need. */
function MoreTools({ organizationId }: { organizationId: string }) {
  return (
    <Fold title={t('Seasons, tiers, sponsors and bots')} className="border-line border-y">
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <LinkButton icon={Medal} to={`/organize/seasons?organization=${organizationId}`}>
          {t('New season')}
        </LinkButton>
        <LinkButton icon={Layers} to={manageTiersPath(organizationId)}>
          {t('Tiers')}
        </LinkButton>
        <SponsorsButton organizationId={organizationId} />
        <LinkButton icon={Bot} to={apiKeysPath(organizationId)}>
          {t('API keys')}
        </LinkButton>
      </div>
    </Fold>
  )
}

import { Ban, Trophy } from 'lucide-react'
import { useParams } from 'react-router'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { joined } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CARD, Card, Section, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { ReportButton } from '../moderation/report-button.tsx'
import { SeriesList } from '../scrims/series-list.tsx'
import { SeasonList } from '../seasons/season-list.tsx'
import { SponsorStrip } from '../sponsors/sponsor-strip.tsx'
import { LadderList } from '../tiers/ladder-list.tsx'
import { TournamentList } from '../tournaments/tournament-list.tsx'
import { OutsideLinks } from './outside-links.tsx'

type Organization = Wire<'GET /organizations/:id'>

const LINKS = {
  website: t('Website'),
  youtube: 'YouTube',
  discord: 'Discord',
  twitch: 'Twitch',
  instagram: 'Instagram',
}

export function OrganizationPage() {
  const query = useCall('GET /organizations/:id', { params: { id: useParams().slug ?? '' } })
  if (isNotFound(query.error)) return <NotFound thing="organization" />
  return (
    <Page title={t('Organizer')} documentTitle={query.data?.name}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {({ _id: organizationId, name, bio, logoUrl, bannerUrl, links, sponsors, prizes, reopenedTournaments }) => (
          <>
            <section className={`${CARD} overflow-hidden`}>
              <Picture kind="banner" name={name} url={bannerUrl} className="h-24 lg:h-48" />
              <div className="stack gap-4 p-4 lg:p-6">
                <h2 className="heading flex items-center gap-3 text-3xl lg:text-5xl">
                  <Picture kind="logo" name={name} url={logoUrl} className="size-14" />
                  {name}
                </h2>
                {bio && <p className="max-w-prose whitespace-pre-line text-muted">{bio}</p>}
                <OutsideLinks names={LINKS} urls={links} />
              </div>
            </section>
            <SponsorStrip sponsors={sponsors} />
            <PrizeRecord {...prizes} reopened={reopenedTournaments} />
            <SeasonList id={organizationId} />
            <SeriesList id={organizationId} />
            <LadderList organizationId={organizationId} />
            <Section title={t('Tournaments')}>
              {' '}
              <TournamentList
                filter={{ organizationId, kind: 'tournament' }}
                linkOf={({ slug }) => ({ to: `/t/${slug}`, label: t('See the details') })}
                empty={<Empty icon={Trophy} title={t('No tournaments yet')} />}
              />
            </Section>
            <ReportButton kind="organization" id={organizationId} name={name} className="justify-self-end" />
          </>
        )}
      </Loaded>
    </Page>
  )
}

function PrizeRecord({
  awarded,
  confirmed,
  confirmedAmount,
  disputed,
  abandoned,
  unconfirmable,
  reopened,
}: Organization['prizes'] & { reopened: number }) {
  const notes = [
    awarded > 0
      ? t('A prize counts as paid only when its winner says that it arrived.')
      : t('No winner has had a prize to confirm yet.'),
    unconfirmable > 0 &&
      t('Not counted: {count, plural, one {# prize} other {# prizes}} whose winner has no account here.', {
        count: unconfirmable,
      }),
    reopened > 0 &&
      t('Reopened after the finish: {count, plural, one {# tournament} other {# tournaments}}.', { count: reopened }),
  ]
  return (
    <Section title={t('Prize record')}>
      <Card className="stack gap-3">
        {awarded > 0 && (
          <dl className="flex flex-wrap gap-x-8 gap-y-3 lg:gap-x-16">
            <Stat label={t('Confirmed paid')} tone="text-success">
              {t('{confirmed} of {awarded}', { confirmed, awarded })}
            </Stat>
            <Stat label={t('Worth')}>{formatMoney(confirmedAmount)}</Stat>
            <Stat label={t('Disputed')} tone={disputed > 0 ? 'text-live' : undefined}>
              {disputed}
            </Stat>
          </dl>
        )}
        {abandoned > 0 && (
          <Notice icon={Ban}>
            {t(
              'Cancelled after play had begun, and so without prizes: {count, plural, one {# tournament} other {# tournaments}}.',
              { count: abandoned },
            )}
          </Notice>
        )}
        <p className="text-muted text-sm">{say(joined(notes))}</p>
      </Card>
    </Section>
  )
}

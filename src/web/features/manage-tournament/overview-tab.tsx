import { CircleCheck } from 'lucide-react'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { Card, Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { AnnounceButton } from '../announcements/announce.tsx'
import Announcements from '../announcements/announcements.tsx'
import { StaffDisputes } from '../disputes/staff-disputes.tsx'
import { OverlayLink } from '../overlay/overlay-link.tsx'
import { posterKindsOf, ShareImages } from '../posters/share-images.tsx'
import { ChangeLog } from '../staff/change-log.tsx'
import { TournamentRoadmap } from '../tournaments/roadmap.tsx'
import { currentStage, isOver, type Tournament } from '../tournaments/tournament.ts'
import { EmbedLinks } from './embed-links.tsx'
import { NeedsAttention } from './needs-attention.tsx'
import { ScrimTeams } from './scrim-teams.tsx'

export function OverviewTab({ tournament }: { tournament: Tournament }) {
  const { _id: id, organizationId } = tournament
  const isScrimInPlay = tournament.seriesId && currentStage(tournament) && !isOver(tournament)
  // Rooms and results fall due by the clock, which no event announces.
  useReloadEvery(20, 'GET /tournaments/:id', 'GET /tournaments/:id/overview', 'GET /stages/:id/matches')
  return (
    <Loaded query={useCall('GET /tournaments/:id/overview', { params: { id } })}>
      {(overview) => (
        <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-8">
          <div className="stack gap-6">
            {isOver(tournament) ? (
              <Empty icon={CircleCheck} title={t('This tournament is over')} />
            ) : (
              <NeedsAttention tournament={tournament} overview={overview} />
            )}
            <StaffDisputes tournament={tournament} open={overview.openDisputes} />
            {tournament.status !== 'draft' && (
              <div className="flex flex-wrap gap-2 max-sm:*:grow">
                {overview.role !== 'referee' && !isOver(tournament) && <AnnounceButton tournament={tournament} />}
                <ShareImages kinds={posterKindsOf(tournament)} id={id} stage={currentStage(tournament)} />
                <OverlayLink tournament={tournament} />
                <EmbedLinks tournament={tournament} />
              </div>
            )}
            {isScrimInPlay && overview.role !== 'referee' && <ScrimTeams tournament={tournament} />}
            <Announcements id={id} />
          </div>
          <div className="stack gap-6">
            <Section title={t('Roadmap')}>
              <Card>
                <TournamentRoadmap tournament={tournament} />
              </Card>
            </Section>
            {overview.role !== 'referee' && (
              <Section title={t('Who changed what')}>
                <ChangeLog id={organizationId} tournamentId={id} />
              </Section>
            )}
          </div>
        </div>
      )}
    </Loaded>
  )
}

import { isDrawn } from '#rules/stages.ts'
import { t } from '#ui/language.tsx'
import { ShareButton } from '#ui/share.tsx'
import { DrawStage } from '../draws/draw.tsx'
import { CloseRegistration } from '../lifecycle/close-registration.tsx'
import { FinishTournament } from '../lifecycle/finish.tsx'
import { PublishTournament } from '../lifecycle/publish.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

/** The one step that moves a tournament on: publish, find entrants, draw each stage, finish. */
export function NextStep({ tournament }: { tournament: Tournament }) {
  const { _id: id, name, slug, status, stages, slotsTaken } = tournament
  const nextStage = stages.find((stage) => !isDrawn(stage))
  if (tournament.seriesId && nextStage) return <CloseRegistration id={id} />
  if (status === 'draft') return <PublishTournament tournament={tournament} />
  const awaitsEntrants = slotsTaken === 0 && (status === 'upcoming' || status === 'registration')
  if (awaitsEntrants) {
    return (
      <ShareButton variant="primary" title={name} path={`/t/${slug}`}>
        {t('Share')}
      </ShareButton>
    )
  }
  if (nextStage) return <DrawStage tournament={tournament} stage={nextStage} />
  return <FinishTournament tournament={tournament} />
}

import { isDrawn } from '#rules/stages.ts'
import { Draw } from '../draws/draw.tsx'
import { CloseRegistration } from '../lifecycle/close-registration.tsx'
import { Finish } from '../lifecycle/finish.tsx'
import { Publish } from '../lifecycle/publish.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

/** The one step that moves a tournament on: publish, draw each stage, finish. */
export function NextStep({ tournament }: { tournament: Tournament }) {
  const { _id: id, status, stages } = tournament
  const nextStage = stages.find((stage) => !isDrawn(stage))
  if (tournament.seriesId && nextStage) return <CloseRegistration id={id} />
  if (status === 'draft') return <Publish id={id} />
  if (nextStage) return <Draw tournament={tournament} stage={nextStage} />
  return <Finish tournament={tournament} />
}

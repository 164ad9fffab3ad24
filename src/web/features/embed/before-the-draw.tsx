import { Ban, Hourglass } from 'lucide-react'
import { isElimination } from '#rules/formats/names.ts'
import { publicPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { MoneyStats } from '../tournaments/facts.tsx'
import { currentStage, entryLabel, type Stage, type Tournament } from '../tournaments/tournament.ts'

/** A frame goes up days ahead, so until the draw it says when play starts and leads to registration. */
export function BeforeTheDraw({ tournament, asked }: { tournament: Tournament; asked?: Stage }) {
  const { status } = tournament
  if (status === 'cancelled') return <Empty icon={Ban} title={t('Nothing more will be played')} />
  const text = isElimination(asked ?? tournament.stages[0])
    ? t('The bracket appears here by itself, after the draw.')
    : t('The table appears here by itself, with the first result.')
  const latest = currentStage(tournament)
  if (asked && latest) {
    return (
      <Empty icon={Hourglass} title={t('{stage} is not drawn yet', { stage: asked.name })} text={text}>
        <LinkButton to={`?round=${latest._id}`} className="shrink">
          {t('See {stage}', { stage: latest.name })}
        </LinkButton>
      </Empty>
    )
  }
  return (
    <Card className="stack gap-4">
      <dl className="grid gap-3 sm:grid-cols-2">
        <When label={t('Starts')} at={tournament.startsAt} />
        {status === 'upcoming' && <When label={t('Registration opens')} at={tournament.registrationOpensAt} />}
        {status === 'registration' && <When label={t('Registration closes')} at={tournament.registrationClosesAt} />}
      </dl>
      <MoneyStats tournament={tournament} />
      {status === 'registration' && (
        <LinkButton
          variant="primary"
          to={publicPath(tournament.slug)}
          target="_blank"
          className="sm:justify-self-start"
        >
          {entryLabel(tournament)}
        </LinkButton>
      )}
      <p className="text-muted text-sm">{text}</p>
    </Card>
  )
}

function When({ label, at }: { label: string; at: string }) {
  return (
    <Stat label={label}>
      <span className="text-xl">
        <Time at={at} />
      </span>
    </Stat>
  )
}

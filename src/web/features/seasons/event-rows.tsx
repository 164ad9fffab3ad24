import type { ReactNode } from 'react'
import { dayOf } from '#rules/messages.ts'
import { publicPath, seriesPath } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'
import { StatusBadge } from '../tournaments/facts.tsx'
import type { CountedSeries, CountedTournament } from './season.ts'

export function WeightBadge({ weight }: { weight: number }) {
  return <Badge tone={weight > 1 ? 'accent' : 'neutral'}>{t('Points ×{weight}', { weight })}</Badge>
}

interface TournamentRowProps {
  tournament: CountedTournament
  /** By default its public page. */
  to?: string
  children?: ReactNode
}

export function TournamentRow({ tournament, to, children }: TournamentRowProps) {
  const { slug, name, startsAt, status, weight } = tournament
  return (
    <Row wide title={<CoverLink to={to ?? publicPath(slug)}>{name}</CoverLink>} detail={<Time at={startsAt} />}>
      {status !== 'completed' && <StatusBadge status={status} />}
      <WeightBadge weight={weight} />
      {children}
    </Row>
  )
}

function describeLobbies({ from, to }: CountedSeries): string {
  if (from && to) return t('Each lobby from {first} to {last}', { first: dayOf(from), last: dayOf(to) })
  if (from) return t('Each lobby from {day}', { day: dayOf(from) })
  return to ? t('Each lobby until {day}', { day: dayOf(to) }) : t('Every lobby, past and to come')
}

export function SeriesRow({ series, children }: { series: CountedSeries; children?: ReactNode }) {
  return (
    <Row
      wide
      title={<CoverLink to={seriesPath(series.slug)}>{series.name}</CoverLink>}
      detail={describeLobbies(series)}
    >
      <WeightBadge weight={series.weight} />
      {children}
    </Row>
  )
}

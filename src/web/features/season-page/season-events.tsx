import { CalendarOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { RowCard, Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { SeriesRow, TournamentRow } from '../seasons/event-rows.tsx'
import type { CountedTournament, Season } from '../seasons/season.ts'
import { isOver } from '../tournaments/tournament.ts'

const rowOf = (tournament: CountedTournament) => <TournamentRow key={tournament._id} tournament={tournament} />

export default function SeasonEvents({ season: { tournaments, scrims } }: { season: Season }) {
  const toCome = tournaments.filter((tournament) => !isOver(tournament))
  const played = tournaments.filter(({ status }) => status === 'completed').reverse()
  if (toCome.length + played.length + scrims.length === 0) {
    return (
      <Empty
        icon={CalendarOff}
        title={t('No events yet')}
        text={t('They appear here when the organizer lists them.')}
      />
    )
  }
  return (
    <div className="stack items-start gap-6 lg:grid-cols-2">
      <Events title={t('To come')}>{toCome.map(rowOf)}</Events>
      <Events title={t('Played##events')}>{played.map(rowOf)}</Events>
      <Events title={t('Scrims')}>
        {scrims.map((series) => (
          <SeriesRow key={series._id} series={series} />
        ))}
      </Events>
    </div>
  )
}

function Events({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null
  return (
    <Section title={title}>
      <RowCard>{children}</RowCard>
    </Section>
  )
}

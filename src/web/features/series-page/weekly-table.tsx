import { ListOrdered } from 'lucide-react'
import { useCall } from '#app/queries.ts'
import { dayOf } from '#rules/messages.ts'
import { Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { useWeek, WeekArrows } from '#ui/week-arrows.tsx'
import { ShareImages } from '../posters/share-images.tsx'
import { StandingsTable } from '../results/standings-table.tsx'
import type { Series } from '../scrims/series-list.tsx'

export function WeeklyTable({ series }: { series: Series }) {
  const week = useWeek()
  const query = useCall('GET /scrims/:id/standings', { params: { id: series._id }, query: { week } })
  const { earlier, later, rows } = query.data ?? {}
  const actions = <WeekArrows earlier={earlier} later={later} />
  return (
    <Section title={t('Weekly table')} action={actions}>
      <Loaded query={query} skeleton={<Skeleton rows={6} className="h-11" />}>
        {({ from, to, matchesPlayed, rows }) => {
          const days = t('{first} to {last}##days', { first: dayOf(from), last: dayOf(to) })
          if (rows.length === 0)
            return (
              <Empty
                icon={ListOrdered}
                title={t('No results from {days}', { days })}
                text={t('Every match of the week counts here.')}
              />
            )
          return (
            <StandingsTable
              key={from}
              tournament={series}
              rows={rows}
              caption={t('{days} · after {count, plural, one {# match} other {# matches}}', {
                days,
                count: matchesPlayed,
              })}
            />
          )
        }}
      </Loaded>
      {Boolean(rows?.length) && (
        <div className="flex max-sm:*:grow">
          <ShareImages kinds={['week']} id={series._id} scope={{ week }} />
        </div>
      )}
    </Section>
  )
}

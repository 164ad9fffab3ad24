import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { seriesPath } from '#rules/paths.ts'
import { describeDays } from '#rules/scrims.ts'
import { Badge, GameBadge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { LOCALE, t } from '#ui/language.tsx'
import { zoneName } from '#ui/time.tsx'

export type Series = Wire<'GET /scrims/:id'>

/** "7:30 pm" */
export const clockTime = (time: string) =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(LOCALE, { timeStyle: 'short', timeZone: 'UTC' })

export const describeSchedule = ({ days, startsTime, timeZone }: Series) =>
  t('{days} at {time} {zone}', {
    days: describeDays(days),
    time: clockTime(startsTime),
    zone: zoneName(timeZone),
  })

/** An organization's scrims. Where it has none it takes no room. */
export function SeriesList({ id }: { id: string }) {
  const all = useCall('GET /organizations/:id/scrims', { params: { id } }).data
  if (!all?.length) return null
  return (
    <RowCard aria-label={t('Scrims')}>
      {all.map((series) => (
        <Row
          key={series._id}
          title={<CoverLink to={seriesPath(series.slug)}>{series.name}</CoverLink>}
          detail={t('Scrims · {schedule}', { schedule: describeSchedule(series) })}
        >
          {series.paused ? <Badge>{t('Paused')}</Badge> : <GameBadge game={series.game} />}
        </Row>
      ))}
    </RowCard>
  )
}

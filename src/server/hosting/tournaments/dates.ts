import { DateTime } from 'luxon'
import type { Tournament } from './queries.ts'

/** The specification's six fields, each as it reads in its time's own zone. */
export function dateFields(opens: DateTime, closes: DateTime, starts: DateTime) {
  const date = (at: DateTime) => at.toFormat('yyyy-MM-dd')
  const time = (at: DateTime) => at.toFormat('HH:mm')
  return {
    registrationStartDate: date(opens),
    registrationStartTime: time(opens),
    registrationEndDate: date(closes),
    registrationEndTime: time(closes),
    scheduledDate: date(starts),
    scheduledTime: time(starts),
  }
}

/** Those of a stored tournament, in its zone. */
export function localDates({ registrationOpensAt, registrationClosesAt, startsAt, timeZone }: Tournament) {
  const local = (instant: Date) => DateTime.fromJSDate(instant, { zone: timeZone })
  return dateFields(local(registrationOpensAt), local(registrationClosesAt), local(startsAt))
}

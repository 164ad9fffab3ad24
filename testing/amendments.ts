import { DateTime } from 'luxon'
import { about, refresh } from './story.ts'

export const amend = (cup, body) => cup.host.try('POST /tournaments/:id/amendments', about(cup, body))

export const effectsOf = async (cup, body) =>
  (await cup.host.call('POST /tournaments/:id/amendment-preview', about(cup, body))).effects

/** The public list, newest first, each amendment as one text. */
export const amendmentsOf = async (site, cup) =>
  (await site.visitor().call('GET /tournaments/:id/amendments', about(cup))).amendments.map(({ changes }) =>
    changes.join('. '),
  )

/** The six date and time fields of `cup` as it was published, with its start moved by a Luxon duration. */
export function startMoved(cup, by) {
  const starts = DateTime.fromISO(cup.startsAt, { zone: cup.timeZone }).plus(by)
  const { registrationStartDate, registrationStartTime, registrationEndDate, registrationEndTime } = cup
  return {
    registrationStartDate,
    registrationStartTime,
    registrationEndDate,
    registrationEndTime,
    scheduledDate: starts.toISODate(),
    scheduledTime: starts.toFormat('HH:mm'),
  }
}

export const setDates = (cup, body) => cup.host.try('PUT /tournaments/:id/dates', about(cup, body))

/** Lets minutes go by, with what falls due in them. `people` stay signed in. */
export async function letPass(site, minutes, ...people) {
  site.wait({ minutes })
  await refresh(...people)
  await site.runDueWork()
}

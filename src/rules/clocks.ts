// Days as a zone's clocks count them, which are 23 or 25 hours long when those change. The console previews a
// schedule with this, so it does without Luxon.

const DAY_MS = 86_400_000
const formats = new Map<string, Intl.DateTimeFormat>()

/** How far the zone's clocks are ahead of UTC at that instant, in milliseconds. */
function offsetAt(instant: number, timeZone: string): number {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
  formats.set(timeZone, format)
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(instant)) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000
}

/** The same time on the zone's clocks, some days later. A time that the clocks skip becomes the one an hour on. */
export function daysLater(instant: Date, days: number, timeZone: string): Date {
  if (days === 0) return instant
  const onTheClock = instant.getTime() + offsetAt(instant.getTime(), timeZone) + days * DAY_MS
  const byEarlierOffset = onTheClock - offsetAt(onTheClock - DAY_MS, timeZone)
  const byLaterOffset = onTheClock - offsetAt(onTheClock + DAY_MS, timeZone)
  const showsIt = (candidate: number) => candidate + offsetAt(candidate, timeZone) === onTheClock
  return new Date([byEarlierOffset, byLaterOffset].find(showsIt) ?? byEarlierOffset)
}

/** Moves an instant as `from` moved to `to`: by whole days on the zone's clocks, and then by the hours that are left. */
export function movedAlong(instant: Date, from: Date, to: Date, timeZone: string): Date {
  const days = Math.round((to.getTime() - from.getTime()) / DAY_MS)
  const rest = to.getTime() - daysLater(from, days, timeZone).getTime()
  return new Date(daysLater(instant, days, timeZone).getTime() + rest)
}

/** How many midnights the zone's clocks pass from one instant to another. It is negative for an earlier day. */
export function daysBetween(from: Date, to: Date, timeZone: string): number {
  const dayOf = (instant: number) => Math.floor((instant + offsetAt(instant, timeZone)) / DAY_MS)
  return dayOf(to.getTime()) - dayOf(from.getTime())
}

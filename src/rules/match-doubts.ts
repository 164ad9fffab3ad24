import { daysBetween, daysLater } from './clocks.ts'
import { dateOf, msg, timeOf, type Words } from './messages.ts'
import { type Booking, endOf, shareTeams } from './schedule.ts'
import { shownStageName } from './shown-names.ts'

// Times and rooms that are most often slips. None is forbidden: a stage can end ahead of its schedule, an event can
// lose a day, and two thin groups can be put in one lobby.

/** An evening's play runs on past midnight. */
const NIGHT_MS = 6 * 3_600_000
const FIVE_MINUTES_MS = 300_000

export interface StageTimes {
  tournament: { startsAt: Date; timeZone: string }
  /** Day 1 is that of the tournament's start. */
  stage: { name: string; day: number | null }
  /** The stage before, and when its last match ends by the schedule. */
  previous?: { name: string; endsAt: Date }
}

/** On the stage's day at the tournament's hour, or else as soon as the stage before has ended. */
export function plannedStart({ tournament, stage, previous }: StageTimes): Date {
  const onItsDay = daysLater(tournament.startsAt, (stage.day ?? 1) - 1, tournament.timeZone)
  if (!previous || previous.endsAt <= onItsDay) return onItsDay
  return new Date(Math.ceil(previous.endsAt.getTime() / FIVE_MINUTES_MS) * FIVE_MINUTES_MS)
}

/** A stage can last several days, so only the match that opens it can be too late. */
export function findTimeDoubts(times: StageTimes, match: { startsAt: Date; opensStage: boolean }, now: Date): Words[] {
  const { tournament, stage, previous } = times
  const { timeZone } = tournament
  const start = timeOf(match.startsAt, timeZone)
  const doubts: Words[] = []
  if (previous && match.startsAt < previous.endsAt) {
    const end = timeOf(previous.endsAt, timeZone)
    doubts.push(
      msg('A match of {stage} would start on {start}, before {previous} ends on {end}', {
        stage: shownStageName(stage.name),
        start,
        previous: shownStageName(previous.name),
        end,
      }),
    )
  }
  if (!stage.day) return doubts

  const dayNumber = (instant: Date) => daysBetween(tournament.startsAt, instant, timeZone) + 1
  const isEarly = dayNumber(match.startsAt) < stage.day
  const canKeepItsDay = dayNumber(now) <= stage.day && dayNumber(plannedStart(times)) <= stage.day
  const isLate =
    match.opensStage && canKeepItsDay && dayNumber(new Date(match.startsAt.getTime() - NIGHT_MS)) > stage.day
  if (isEarly || isLate) {
    const itsDay = daysLater(tournament.startsAt, stage.day - 1, timeZone)
    const date = dateOf(itsDay, { weekday: 'short', day: 'numeric', month: 'short', timeZone })
    doubts.push(
      msg('The roadmap has {stage} on day {day}, which is {date}, but a match would start on {start}', {
        stage: shownStageName(stage.name),
        day: stage.day,
        date,
        start,
      }),
    )
  }
  return doubts
}

type Lobby = Booking & { groupId: string }

/** Whether different teams play these matches at one time, so that they need a room each. */
export function needTwoRooms(a: Lobby, b: Lobby): boolean {
  const haveSameTeams = a.groupId === b.groupId && shareTeams(a, b)
  return !haveSameTeams && a.startsAt < endOf(b) && b.startsAt < endOf(a)
}

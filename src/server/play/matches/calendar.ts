import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { matchesPath } from '#rules/paths.ts'
import type { Reader } from '#rules/reader.ts'
import { USUAL_MINUTES } from '#rules/schedule.ts'
import { shownGroupName, shownMapName, shownMatchName } from '#rules/shown-names.ts'
import { type Group, getGroup } from '../groups/index.ts'
import { readMatchSlots } from './participants.ts'
import { isCalledOff, matchesOf, releaseTimeOf } from './queries.ts'

function describeMatch({ headToHead }: Tournament, { name }: Group, url: string, slot?: number): Words {
  if (headToHead) return msg('Open your duel from {url}', { url })
  const group = shownGroupName(name)
  if (!slot) return msg('{group}. The room ID and password will be at {url}', { group, url })
  return msg('{group}, slot {slot}. The room ID and password will be at {url}', { group, slot, url })
}

/** A match keeps its UID and counts its sequence up by the minute, so a later copy replaces an earlier one. */
export async function calendarOf(
  { db, clock, origin }: Context,
  { say }: Reader,
  groupId: Id<'group'>,
  entryId?: Id<'entry'>,
) {
  const group = await getGroup(db, groupId)
  const tournament = await getTournament(db, group.tournamentId)
  const scheduled = await matchesOf(db, { groupId })
  const matchIds = scheduled.map(({ id }) => id)
  const slotIn = await readMatchSlots(db, matchIds)
  const url = origin + matchesPath(tournament.id)
  const calendar = ical({ name: tournament.name, prodId: { company: 'Assemble', product: 'Assemble' } })
  for (const match of scheduled) {
    const slot = slotIn(match.id, entryId)
    if (entryId && !slot) continue
    const calledOff = match.voidedBecause || tournament.cancelledAt || isCalledOff(match, tournament)
    const reminder = {
      type: ICalAlarmType.display,
      trigger: (match.startsAt.getTime() - releaseTimeOf(match, tournament).getTime()) / 1000,
    } as const
    calendar.createEvent({
      id: `${match.id}@assemble`,
      sequence: Math.floor(clock().getTime() / 60_000),
      stamp: clock(),
      start: match.startsAt,
      end: secondsAfter(match.startsAt, 60 * (match.minutes ?? USUAL_MINUTES)),
      summary: `${tournament.name}: ${say(shownMatchName(match.name))}, ${say(shownMapName(match.map))}`,
      description: say(describeMatch(tournament, group, url, slot)),
      url,
      status: calledOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      alarms: calledOff ? [] : [reminder],
    })
  }
  return { name: `${tournament.slug}.ics`, text: calendar.toString() }
}

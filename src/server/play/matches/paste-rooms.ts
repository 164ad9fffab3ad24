import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { groupBy } from '#platform/db/rows.ts'
import { plainName } from '#rules/names.ts'
import { matchNumber, type PastedRoom, readRooms } from '#rules/pasted-rooms.ts'
import { describeFault } from '#rules/results.ts'
import { isUnplayed, USUAL_MINUTES } from '#rules/schedule.ts'
import { listGroups } from '../groups/index.ts'
import { type Match, matchesOf } from './queries.ts'

/** A room goes to the match that its line names, or else to the next one without a room, in its group if it names one. */
export async function placeRooms(
  { db, clock }: Context,
  { id: stageId, tournamentId, name: stage }: Stage,
  text: string,
): Promise<Parsed<'POST /stages/:id/rooms-preview'>> {
  const { rooms, faults } = readRooms(text)
  const groups = await listGroups(db, { tournamentId, stageId })
  const names = new Map(groups.map(({ id, name }) => [id, name]))
  const ended = ({ startsAt, minutes }: Match) =>
    Number(startsAt.getTime() + (minutes ?? USUAL_MINUTES) * 60_000 <= clock().getTime())
  // One whose time is up most likely waits for its result, not for a room.
  const open = (await matchesOf(db, { stageId })).filter(isUnplayed).sort((a, b) => ended(a) - ended(b))
  const byGroup = groupBy(open, ({ groupId }) => groupId)
  const claimed = new Set<Match>()

  function matchFor({ group, match: label }: PastedRoom): Match | string {
    const named = group === undefined ? undefined : groups[group - 1]
    if (group !== undefined && !named) return `${stage} has no group ${group}`
    if (label && !named && groups.length > 1) return `Say which group's ${label} this is`
    const fits = ({ name, sealedRoom }: Match) =>
      label ? plainName(name) === plainName(label) || matchNumber(name) === matchNumber(label) : !sealedRoom
    const found = (named ? (byGroup.get(named.id) ?? []) : open).find((match) => !claimed.has(match) && fits(match))
    return (
      found ??
      `${named?.name ?? stage} has no ${label ? `match ${label} left to play` : 'further match without a room'}`
    )
  }

  const placed = rooms.slice(0, 2000).flatMap(({ roomId, password, ...room }) => {
    const match = matchFor({ roomId, password, ...room })
    if (typeof match === 'string') {
      faults.push({ row: room.row, message: match })
      return []
    }
    claimed.add(match)
    return {
      matchId: match.id,
      name: `${names.get(match.groupId)}, ${match.name}`,
      roomId,
      password,
      replaces: match.sealedRoom !== null,
    }
  })
  const messages = faults
    .sort((a, b) => a.row - b.row)
    .slice(0, 20)
    .map(describeFault)
  if (rooms.length > 2000) messages.push('Paste at most 2,000 rooms at a time')
  if (messages.length === 0 && placed.length > 0) return placed
  throw new Refusal('invalid_rooms', { faults: messages.join('. ') || 'Paste at least one room' }).at('text')
}

import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { groupBy } from '#platform/db/rows.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { matchNumber, type PastedRoom, readRooms } from '#rules/pasted-rooms.ts'
import { describeFault } from '#rules/results.ts'
import { endOf, isUnplayed } from '#rules/schedule.ts'
import { sentences } from '#rules/sentences.ts'
import { shownGroupName, shownMatchName, shownStageName } from '#rules/shown-names.ts'
import { listGroups, type Reach } from '../groups/index.ts'
import { type Match, matchesOf } from './queries.ts'

const MOST_ROOMS = 2000

/**
 * A room goes to the match that its line names, or else to the next one without a room, in its group if it names one.
 * Only the groups within `reach` get any.
 */
export async function placeRooms(
  { db, clock }: Context,
  { id: stageId, tournamentId, name: stageName }: Stage,
  text: string,
  reach: Reach,
): Promise<Parsed<'POST /stages/:id/rooms-preview'>> {
  const stage = shownStageName(stageName)
  const { rooms, faults } = readRooms(text)
  const groups = await listGroups(db, { tournamentId, stageId })
  const reached = await listGroups(db, { tournamentId, stageId }, reach.groups)
  const names = new Map(reached.map(({ id, name }) => [id, shownGroupName(name)]))
  const now = clock()
  const hasEnded = (match: Match) => endOf(match) <= now
  const scheduled = await matchesOf(db, { stageId })
  const unplayed = scheduled.filter((match) => isUnplayed(match) && names.has(match.groupId))
  // One whose time is up most likely waits for its result, not for a room, so those come last.
  const open = [...unplayed.filter((match) => !hasEnded(match)), ...unplayed.filter(hasEnded)]
  const byGroup = groupBy(open, ({ groupId }) => groupId)
  const claimed = new Set<Match>()

  function matchFor({ group, match: label }: PastedRoom): { match: Match } | { fault: Words } {
    const named = group === undefined ? undefined : groups[group - 1]
    if (group !== undefined && !named) return { fault: msg('{stage} has no group {number}', { stage, number: group }) }
    if (named && !names.has(named.id))
      return { fault: msg('{group} is not one of your lobbies', { group: shownGroupName(named.name) }) }
    if (label && !named && reached.length > 1)
      return { fault: msg("Say which group's {match} this is", { match: label }) }
    const fits = ({ name, sealedRoom }: Match) =>
      label ? plainName(name) === plainName(label) || matchNumber(name) === matchNumber(label) : !sealedRoom
    const candidates = named ? (byGroup.get(named.id) ?? []) : open
    const found = candidates.find((match) => !claimed.has(match) && fits(match))
    if (found) return { match: found }
    const groupOrStage = named ? shownGroupName(named.name) : stage
    if (label) return { fault: msg('{groupOrStage} has no match {match} left to play', { groupOrStage, match: label }) }
    return { fault: msg('{groupOrStage} has no further match without a room', { groupOrStage }) }
  }

  const placed = []
  for (const room of rooms.slice(0, MOST_ROOMS)) {
    const found = matchFor(room)
    if ('fault' in found) {
      faults.push({ row: room.row, message: found.fault })
      continue
    }
    const { match } = found
    claimed.add(match)
    placed.push({
      matchId: match.id,
      name: joined([names.get(match.groupId), shownMatchName(match.name)], ', '),
      roomId: room.roomId,
      password: room.password,
      replaces: match.sealedRoom !== null,
    })
  }
  const messages = faults
    .sort((a, b) => a.row - b.row)
    .slice(0, 20)
    .map(describeFault)
  if (rooms.length > MOST_ROOMS) messages.push(msg('Paste at most 2,000 rooms at a time'))
  if (messages.length === 0 && placed.length > 0) return placed
  if (messages.length === 0) messages.push(msg('Paste at least one room'))
  throw new Refusal('invalid_rooms', { faults: sentences(messages) }).at('text')
}

import { and, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { type Entry, lineupsOf, shownStatus } from '#hosting/entries/index.ts'
import { getTournament, presentBrief, stages, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { sharedReads } from '#platform/share-read.ts'
import { latestAnnouncements } from '#play/announcements/index.ts'
import { duelsOfEntry } from '#play/duels/index.ts'
import { groups, listSlots, slots, stillInSlot } from '#play/groups/index.ts'
import {
  matchesOf,
  matches as matchTable,
  PLAY_ORDER,
  participants,
  presentMatch,
  readMatchSlots,
} from '#play/matches/index.ts'
import { checkInWindow } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'

// Every lobby asks in the moment of release. So a pass reads only its entry and its places for itself, and shares the
// rest with its group or its tournament.

const ANNOUNCEMENTS_SHOWN = 10

/** The entry's group in each stage that it has reached and not left, in order. */
function placesOf(db: Db, entryId: Id<'entry'>) {
  return db
    .select({
      stageId: stages.id,
      stage: stages.name,
      groupId: groups.id,
      group: groups.name,
      slot: slots.slot,
      pool: slots.pool,
    })
    .from(slots)
    .innerJoin(groups, eq(groups.id, slots.groupId))
    .innerJoin(stages, eq(stages.id, slots.stageId))
    .where(and(eq(slots.entryId, entryId), stillInSlot))
    .orderBy(stages.position)
}
type Place = Awaited<ReturnType<typeof placesOf>>[number]

async function readTournament(ctx: Context, id: Id<'tournament'>) {
  const tournament = await getTournament(ctx.db, id)
  const toEveryone = await latestAnnouncements(ctx, id, ANNOUNCEMENTS_SHOWN)
  return { tournament, toEveryone }
}

async function readGroup(ctx: Context, tournamentId: Id<'tournament'>, place: Place) {
  const { db } = ctx
  const { groupId } = place
  const seated = await listSlots(db, { tournamentId, groupId })
  const entryIds = seated.map(({ entryId }) => entryId)
  const players = await lineupsOf(db, entryIds)
  const scheduled = await matchesOf(db, { groupId })
  const matchIds = scheduled.map(({ id }) => id)
  const slotIn = await readMatchSlots(db, matchIds)
  const announced = await latestAnnouncements(ctx, tournamentId, ANNOUNCEMENTS_SHOWN, place)
  return { lineups: groupBy(players, ({ entryId }) => entryId), scheduled, slotIn, announced }
}

/** In place of `readGroup` where the group is a whole bracket: only the entry's own part of it. */
async function readOwnPart(ctx: Context, { id: entryId, tournamentId }: Entry, place: Place) {
  const { db } = ctx
  const played = await db
    .select({ match: matchTable, slot: participants.slot })
    .from(participants)
    .innerJoin(matchTable, eq(matchTable.id, participants.matchId))
    .where(and(eq(participants.entryId, entryId), eq(matchTable.groupId, place.groupId)))
    .orderBy(...PLAY_ORDER)
  const announced = await sharedReads(ctx)(`passes' news ${place.groupId}`, () =>
    latestAnnouncements(ctx, tournamentId, ANNOUNCEMENTS_SHOWN, place),
  )
  return {
    lineups: undefined,
    scheduled: played.map(({ match }) => match),
    slotIn: (matchId: Id<'match'>) => played.find(({ match }) => match.id === matchId)?.slot,
    announced,
  }
}

function checkInOf(tournament: Tournament, { status, entersAt, checkedInAt, registeredBy }: Entry) {
  const window = checkInWindow(tournament)
  if (!window || status !== 'confirmed' || entersAt > 1 || tournament.drawnAt || tournament.cancelledAt) return null
  return { ...window, checkedInAt, required: registeredBy !== null }
}

/** For an entry whose pass `entryOfPass` has accepted. */
export async function presentPass(ctx: Context, entry: Entry): Promise<Parsed<'GET /pass'>> {
  const { id, tournamentId } = entry
  const share = sharedReads(ctx)
  const confirmed = entry.status === 'confirmed'
  const { tournament, toEveryone } = await share(`passes ${tournamentId}`, () => readTournament(ctx, tournamentId))
  const places = confirmed ? await placesOf(ctx.db, id) : []
  const lobbies = await Promise.all(
    places.map(async (place) => {
      if (tournament.headToHead) return { ...place, ...(await readOwnPart(ctx, entry, place)) }
      const group = await share(`passes ${place.groupId}`, () => readGroup(ctx, tournamentId, place))
      return { ...place, ...group }
    }),
  )
  const latest = lobbies.at(-1)
  const players = latest?.lineups ? (latest.lineups.get(id) ?? []) : await lineupsOf(ctx.db, [id])
  const duels = tournament.headToHead && latest ? await duelsOfEntry(ctx.db, id) : []

  const brief = presentBrief(tournament, ctx.clock())
  const isOver = brief.status === 'completed' || brief.status === 'cancelled'
  const viewer = isOver ? 'public' : 'entrant'
  const matches = lobbies.flatMap(({ stage, group, scheduled, slotIn }) =>
    scheduled.flatMap((match) => {
      const slot = slotIn(match.id, id)
      if (slot === undefined) return []
      return { ...presentMatch(ctx, match, tournament, viewer), ownSlot: slot, slot, stage, group }
    }),
  )
  const announcements = confirmed ? [...toEveryone, ...lobbies.flatMap(({ announced }) => announced)] : []
  announcements.sort((a, b) => b.id - a.id)

  return {
    entry: {
      ...entry,
      _id: id,
      status: shownStatus(entry, ctx.clock()),
      owned: entry.registeredBy !== null,
      stage: latest?.stage ?? null,
      group: latest?.group ?? null,
      groupId: latest?.groupId ?? null,
      slot: latest?.pool ? null : (latest?.slot ?? entry.slot),
      pool: latest?.pool ?? null,
      players,
    },
    tournament: brief,
    checkIn: checkInOf(tournament, entry),
    matches,
    duels,
    announcements: announcements.slice(0, ANNOUNCEMENTS_SHOWN),
  }
}

import { and, eq, getTableColumns, gt, isNotNull, isNull, lt, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type LockedStage, type Tournament, tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, onlyRow } from '#platform/db/rows.ts'
import { findTimeDoubts, needTwoRooms, type StageTimes } from '#rules/match-doubts.ts'
import { msg, type Words } from '#rules/messages.ts'
import { endOf, isUnplayed } from '#rules/schedule.ts'
import { sentences } from '#rules/sentences.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { groups } from '../groups/index.ts'
import { endSql, type Match, unplayed } from './queries.ts'
import { titleInGroup } from './schedule.ts'
import { matches } from './tables.ts'

// Each is asked after the change, inside its transaction, so that a refusal undoes it.

const MOST_ROOMS_NAMED = 5

type InStage = Pick<LockedStage, 'tournament' | 'stages' | 'stage'>

const earliest = (instants: Date[]) => new Date(Math.min(...instants.map(Number)))
const latest = (instants: Date[]) => new Date(Math.max(...instants.map(Number)))

export async function readStageTimes(db: Db, { tournament, stages, stage }: InStage): Promise<StageTimes> {
  const before = stages[stage.position - 2]
  if (!before) return { tournament, stage }
  const ends = await db
    .select({ endsAt: sql<Date | null>`max(${endSql})`.mapWith(matches.startsAt) })
    .from(matches)
    .where(and(eq(matches.stageId, before.id), eq(matches.hasResult, true)))
  const { endsAt } = onlyRow(ends)
  return { tournament, stage, previous: endsAt ? { name: before.name, endsAt } : undefined }
}

export async function timeDoubts(ctx: Context, db: Db, inStage: InStage, timed: Pick<Match, 'startsAt'>[]) {
  if (timed.length === 0) return []
  const startsAt = earliest(timed.map((match) => match.startsAt))
  const startsSooner = and(
    eq(matches.stageId, inStage.stage.id),
    isNull(matches.voidedBecause),
    lt(matches.startsAt, startsAt),
  )
  const sooner = await db.$count(matches, startsSooner)
  const times = await readStageTimes(db, inStage)
  return findTimeDoubts(times, { startsAt, opensStage: sooner === 0 }, ctx.clock())
}

/** In every event of the organization, since one host runs several scrims at the same hour. */
async function lobbiesDuring({ secrets }: Context, db: Db, { organizationId }: Tournament, during: Match[]) {
  const from = earliest(during.map(({ startsAt }) => startsAt))
  const to = latest(during.map(endOf))
  const rows = await db
    .select({ ...getTableColumns(matches), group: groups.name, tournament: tournaments.name })
    .from(matches)
    .innerJoin(groups, eq(groups.id, matches.groupId))
    .innerJoin(tournaments, eq(tournaments.id, matches.tournamentId))
    .where(
      and(
        eq(tournaments.organizationId, organizationId),
        unfinished,
        unplayed,
        isNotNull(matches.sealedRoom),
        lt(matches.startsAt, to),
        gt(endSql, from.toISOString()),
      ),
    )
    .orderBy(matches.startsAt, groups.position)
  return rows.flatMap((match) => {
    if (!match.sealedRoom) return []
    const { roomId } = secrets.open<{ roomId: string }>('room', match.sealedRoom)
    return { ...match, roomId: roomId.replace(/\s/g, '') }
  })
}

/** One for each room of these matches that another lobby has at the same time. */
export async function roomDoubts(ctx: Context, db: Db, tournament: Tournament, changed: Match[]): Promise<Words[]> {
  const withRooms = changed.filter((match) => match.sealedRoom && isUnplayed(match))
  if (withRooms.length === 0) return []
  const changedIds = new Set(withRooms.map(({ id }) => id))
  const lobbies = await lobbiesDuring(ctx, db, tournament, withRooms)
  const titleOf = (lobby: (typeof lobbies)[number]) =>
    lobby.tournamentId === tournament.id
      ? titleInGroup(lobby.name, lobby.group)
      : msg('{match} of {tournament}', { match: shownMatchName(lobby.name), tournament: lobby.tournament })

  const doubts: Words[] = []
  for (const [roomId, sharing] of groupBy(lobbies, (lobby) => lobby.roomId)) {
    for (const lobby of sharing.filter(({ id }) => changedIds.has(id))) {
      const other = sharing.find((other) => needTwoRooms(lobby, other))
      if (!other) continue
      doubts.push(
        msg('{match} and {otherMatch} would be in room {roomId} at the same time', {
          match: titleOf(lobby),
          otherMatch: titleOf(other),
          roomId,
        }),
      )
      break
    }
  }
  if (doubts.length <= MOST_ROOMS_NAMED) return doubts
  return [
    ...doubts.slice(0, MOST_ROOMS_NAMED),
    msg('In all, {count} rooms would have two lobbies at once', { count: doubts.length }),
  ]
}

/** For matches that have just been given a time. Those that have a room bring it along. */
export async function scheduleDoubts(ctx: Context, db: Db, inStage: InStage, timed: Match[]): Promise<Words[]> {
  const ofTimes = await timeDoubts(ctx, db, inStage, timed)
  const ofRooms = await roomDoubts(ctx, db, inStage.tournament, timed)
  return [...ofTimes, ...ofRooms]
}

export function refuseIfInDoubt(doubts: Words[]): void {
  if (doubts.length > 0) throw new Refusal('in_doubt', { doubts: sentences(doubts) })
}

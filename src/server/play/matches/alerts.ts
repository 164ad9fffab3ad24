import { and, eq, gt, inArray, isNotNull, isNull, lt, lte, or } from 'drizzle-orm'
import { entries, notifyLineups } from '#hosting/entries/index.ts'
import { lockTournament, tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { News } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { matchesPath } from '#rules/paths.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { participantsOf } from './participants.ts'
import { type Match, releaseSql, unplayed } from './queries.ts'
import { matches } from './tables.ts'

/** A match that began longer ago than this is over, and its room is no news. */
const LATE_SECONDS = 3600
/** The tournament is locked meanwhile, and its referees should not wait for a thousand lobbies. */
const MATCHES_AT_ONCE = 20

/** Notifies the line-ups that play in a match, each with its slot. */
export async function notifyParticipants(
  ctx: Context,
  tx: Tx,
  match: Match,
  newsOf: (slot: number) => Omit<News, 'path'>,
): Promise<void> {
  const playing = await participantsOf(tx, match.id, eq(entries.status, 'confirmed'))
  const path = matchesPath(match.tournamentId)
  await notifyLineups(ctx, tx, new Map(playing.map(({ entryId, slot }) => [entryId, { ...newsOf(slot), path }])))
}

/** Matches whose room is out, and whose lobby has not been told since it was set or put off. */
function untoldRooms(db: Db, now: Date, tournamentId?: Id<'tournament'>) {
  const releaseAt = releaseSql(tournaments.roomReleaseMinutes)
  const untold = and(
    isNotNull(matches.sealedRoom),
    unplayed,
    unfinished,
    gt(matches.startsAt, secondsAfter(now, -LATE_SECONDS)),
    lte(releaseAt, now.toISOString()),
    or(isNull(matches.roomToldAt), lt(matches.roomToldAt, releaseAt)),
    tournamentId ? eq(tournaments.id, tournamentId) : undefined,
  )
  return db
    .select({ id: matches.id, tournamentId: matches.tournamentId })
    .from(matches)
    .innerJoin(tournaments, eq(tournaments.id, matches.tournamentId))
    .where(untold)
}

/** Tells some of a tournament's lobbies, and gives how many. The room itself stays in the app. */
function tellNextRooms(ctx: Context, tournamentId: Id<'tournament'>, now: Date): Promise<number> {
  return ctx.db.transact(async (tx) => {
    const { name } = await lockTournament(tx, tournamentId)
    const next = await untoldRooms(tx, now, tournamentId).limit(MATCHES_AT_ONCE)
    const ids = next.map(({ id }) => id)
    const released = await tx.update(matches).set({ roomToldAt: now }).where(inArray(matches.id, ids)).returning()
    for (const match of released) {
      await notifyParticipants(ctx, tx, match, (slot) => ({
        kind: 'room',
        text: msg('{tournament}, {match}: the room is out. Open it for the ID and password, and sit in slot {slot}', {
          tournament: name,
          match: shownMatchName(match.name),
          slot,
        }),
      }))
    }
    return released.length
  })
}

export const tellReleasedRooms: Task = {
  name: 'room alerts',
  due: ({ db, clock }) => untoldRooms(db, clock()),
  async run(ctx) {
    const now = ctx.clock()
    const untold = await untoldRooms(ctx.db, now)
    for (const tournamentId of new Set(untold.map((match) => match.tournamentId))) {
      let told: number
      do told = await tellNextRooms(ctx, tournamentId, now)
      while (told === MATCHES_AT_ONCE)
    }
  },
}

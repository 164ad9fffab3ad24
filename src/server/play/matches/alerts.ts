import { and, eq, gt, inArray, isNotNull, isNull, lt, lte, or } from 'drizzle-orm'
import { notifyLineups } from '#hosting/entries/index.ts'
import { lockTournament, tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { News } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { matchesPath } from '#rules/paths.ts'
import { lobbyOf } from '#rules/rotation.ts'
import { slotList } from '../groups/index.ts'
import { type Match, releaseSql, unplayed } from './queries.ts'
import { matches } from './tables.ts'

/** A match that began longer ago than this is over, and its room is no news. */
const LATE_SECONDS = 3600
/** The tournament is locked meanwhile, and its referees should not wait for a thousand lobbies. */
const MATCHES_AT_ONCE = 20

/** Notifies the line-ups that play in a match, each with its slot. */
export async function tellLobby(
  ctx: Context,
  tx: Tx,
  match: Match,
  newsOf: (slot: number) => Omit<News, 'path'>,
): Promise<void> {
  const seats = lobbyOf(await slotList(tx, match), match.pools).filter(({ status }) => status === 'confirmed')
  const path = matchesPath(match.tournamentId)
  await notifyLineups(ctx, tx, new Map(seats.map(({ entryId, slot }) => [entryId, { ...newsOf(slot), path }])))
}

/** Tells each lobby that its room is out, and again if the room is changed or put off. The room itself stays in the app. */
export async function tellReleasedRooms(ctx: Context): Promise<void> {
  const now = ctx.clock()
  const release = releaseSql(tournaments.roomReleaseMinutes)
  const due = and(
    ...[isNotNull(matches.sealedRoom), unplayed, unfinished, gt(matches.startsAt, secondsAfter(now, -LATE_SECONDS))],
    lte(release, now.toISOString()),
    or(isNull(matches.roomToldAt), lt(matches.roomToldAt, release)),
  )
  const hosted = eq(tournaments.id, matches.tournamentId)
  for (const { id } of await ctx.db
    .selectDistinct({ id: tournaments.id })
    .from(matches)
    .innerJoin(tournaments, hosted)
    .where(due)) {
    for (let told = MATCHES_AT_ONCE; told === MATCHES_AT_ONCE; ) {
      told = await ctx.db.transact(async (tx) => {
        const { name } = await lockTournament(tx, id)
        const next = tx
          .select({ id: matches.id })
          .from(matches)
          .innerJoin(tournaments, hosted)
          .where(and(due, eq(tournaments.id, id)))
          .limit(MATCHES_AT_ONCE)
        const released = await tx.update(matches).set({ roomToldAt: now }).where(inArray(matches.id, next)).returning()
        for (const match of released) {
          await tellLobby(ctx, tx, match, (slot) => ({
            kind: 'room',
            text: `${name}, ${match.name}: the room is out. Open it for the ID and password, and sit in slot ${slot}`,
          }))
        }
        return released.length
      })
    }
  }
}

import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { getGroup, playsInGroup } from '../groups/index.ts'
import { isStaff } from '../organizations/index.ts'
import { getTournament, type Tournament } from '../tournaments/index.ts'
import { getMatch, type Match, matchesOf } from './queries.ts'
import { openSchedule } from './schedule.ts'
import { matches } from './tables.ts'

export type Viewer = 'staff' | 'entrant' | 'public'

export function setRoom(ctx: Context, id: Id<'match'>, input: Parsed<'PUT /matches/:id/room', 'body'>): Promise<Match> {
  const { releaseAt = null, ...room } = input
  return ctx.db.transact(async (tx) => {
    await openSchedule(ctx, tx, await getMatch(tx, id))
    const changes = { sealedRoom: ctx.secrets.seal('room', room), releaseAt }
    return foundRow(await tx.update(matches).set(changes).where(eq(matches.id, id)).returning(), 'match')
  })
}

/** The one place where a room is decrypted: for staff, and for an entrant from its release time. */
export function presentMatch(ctx: Context, match: Match, tournament: Tournament, viewer: Viewer) {
  const { id, groupId, name, map, startsAt, sealedRoom, hasResult } = match
  const releaseAt = match.releaseAt ?? secondsAfter(startsAt, -60 * tournament.roomReleaseMinutes)
  const shown = viewer === 'staff' || (viewer === 'entrant' && ctx.clock() >= releaseAt)
  const room =
    shown && sealedRoom ? ctx.secrets.open<Record<'roomId' | 'password', string>>('room', sealedRoom) : undefined
  const state = { hasRoom: sealedRoom !== null, hasResult }
  return { _id: id, groupId, name, map, startsAt, releaseAt, ...state, roomId: null, password: null, ...room }
}

/** A group's matches for its line-ups and the staff. A team-mate who is not in the line-up is refused like anyone. */
export async function roomsFor(ctx: Context, userId: Id<'user'>, tournamentId: Id<'tournament'>, groupId: Id<'group'>) {
  const { db } = ctx
  const tournament = await getTournament(db, tournamentId)
  await getGroup(db, groupId, tournamentId)
  const staff = await isStaff(db, tournament.organizationId, userId)
  if (!staff && !(await playsInGroup(db, groupId, userId))) throw new Refusal('entrants_only')
  return (await matchesOf(db, { groupId })).map((match) =>
    presentMatch(ctx, match, tournament, staff ? 'staff' : 'entrant'),
  )
}

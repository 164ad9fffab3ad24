import { and, eq, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, lineups } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { getTournament, invalidatePages, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { prepared } from '#platform/db/prepared.ts'
import { foundRow } from '#platform/db/rows.ts'
import { sharedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { groups, reachOf, requireReach, slots, staffOfGroup, stillInSlot } from '../groups/index.ts'
import { refuseIfInDoubt, roomDoubts } from './doubts.ts'
import { isCalledOff, type Match, matchesOf, PLAY_ORDER, releaseTimeOf } from './queries.ts'
import { beginMatchChange, lockOpenStage, matchTitle } from './schedule.ts'
import { matches, participants } from './tables.ts'

type Room = Record<'roomId' | 'password', string>

export type Viewer = 'staff' | 'entrant' | 'public'

async function saveRoom(
  ctx: Context,
  tx: Tx,
  { id, sealedRoom }: Match,
  { roomId, password }: Room,
  releaseAt?: Date | null,
): Promise<Match> {
  const before = sealedRoom ? ctx.secrets.open<Room>('room', sealedRoom) : undefined
  const unchanged = before?.roomId === roomId && before.password === password
  // Null has the lobby alerted again, and undefined leaves the column as it is.
  const roomToldAt = unchanged ? undefined : null
  const passwordSeen = before?.password === password ? undefined : false
  const changes = { sealedRoom: ctx.secrets.seal('room', { roomId, password }), releaseAt, roomToldAt, passwordSeen }
  return foundRow(await tx.update(matches).set(changes).where(eq(matches.id, id)).returning(), 'match')
}

/** For a room that its players may see at once, and that the caller tells them of. Gives whether it is a new one. */
export async function releaseRoomNow(ctx: Context, tx: Tx, match: Match, room: Room): Promise<boolean> {
  const now = ctx.clock()
  const saved = await saveRoom(ctx, tx, match, room, now)
  await tx.update(matches).set({ roomToldAt: now }).where(eq(matches.id, match.id))
  return saved.roomToldAt === null
}

export function setRoom(ctx: Context, id: Id<'match'>, input: Parsed<'PUT /matches/:id/room', 'body'>): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const { match, tournament } = await beginMatchChange(ctx, tx, id, 'room')
    await logChange(ctx, tx, tournament, msg('Set the room of {match}', { match: await matchTitle(tx, match) }))
    const saved = await saveRoom(ctx, tx, match, input, input.releaseAt ?? null)
    if (input.askFirst) refuseIfInDoubt(await roomDoubts(ctx, tx, tournament, [saved]))
    return saved
  })
}

export function setRooms(
  ctx: Context,
  userId: Id<'user'>,
  stageId: Id<'stage'>,
  { rooms, askFirst }: Parsed<'PUT /stages/:id/rooms', 'body'>,
): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const { stage, tournament } = await lockOpenStage(tx, stageId)
    const scheduled = await matchesOf(tx, { stageId })
    const waiting = new Map(scheduled.map((match) => [match.id, match]))
    const groupIds = rooms.flatMap(({ matchId }) => waiting.get(matchId)?.groupId ?? [])
    await requireReach(tx, await reachOf(tx, stage, userId), groupIds)
    const saved: Match[] = []
    for (const [index, room] of rooms.entries()) {
      const match = waiting.get(room.matchId)
      if (!match)
        throw new Refusal('invalid_rooms', {
          faults: msg('Room {number} is for a match that is listed twice, or is not in {stage}', {
            number: index + 1,
            stage: shownStageName(stage.name),
          }),
        })
      waiting.delete(match.id)
      saved.push(await saveRoom(ctx, tx, match, room))
    }
    if (askFirst) refuseIfInDoubt(await roomDoubts(ctx, tx, tournament, saved))
    await invalidatePages(ctx, tx, tournament.id, 'room', [...new Set(groupIds)])
    const text = msg('Set {count, plural, one {# room} other {# rooms}} for {stage}', {
      count: rooms.length,
      stage: shownStageName(stage.name),
    })
    await logChange(ctx, tx, tournament, text)
    return text
  })
}

/** The one place where a room is shown: to staff, and to an entrant from its release time. */
export function presentMatch(ctx: Context, match: Match, tournament: Tournament, viewer: Viewer) {
  const { sealedRoom, ...withoutRoom } = match
  const releaseAt = releaseTimeOf(match, tournament)

  const shown = viewer === 'staff' || (viewer === 'entrant' && ctx.clock() >= releaseAt)
  const room = shown && sealedRoom ? ctx.secrets.open<Room>('room', sealedRoom) : undefined
  return {
    ...withoutRoom,
    _id: match.id,
    releaseAt,
    calledOff: isCalledOff(match, tournament),
    ownSlot: null,
    hasRoom: sealedRoom !== null,
    passwordSeen: viewer === 'staff' && match.passwordSeen,
    roomId: null,
    password: null,
    ...room,
  }
}

export async function presentToStaff(ctx: Context, match: Match) {
  const tournament = await getTournament(ctx.db, match.tournamentId)
  return presentMatch(ctx, match, tournament, 'staff')
}

/**
 * A group's matches for its line-ups and the staff who reach it. A team-mate who is not in the line-up is refused like
 * anyone, and a pool that sits a match out does not get its room.
 */
export async function roomsFor(ctx: Context, userId: Id<'user'>, tournamentId: Id<'tournament'>, groupId: Id<'group'>) {
  const key = `rooms ${tournamentId} ${groupId}`
  const read = () => readGroup(ctx.db, tournamentId, groupId)
  const { tournament, staff, entryOf, scheduled } = await sharedReads(ctx)(key, read)
  const isStaff = staff.includes(userId)
  const entryId = entryOf.get(userId)
  if (!isStaff && !entryId) {
    const reach = await reachOf(ctx.db, { tournamentId }, userId)
    if (reach.role) await requireReach(ctx.db, reach, [groupId])
    throw new Refusal('entrants_only')
  }
  return scheduled.map(({ match, slotByEntry }) => {
    const ownSlot = (entryId && slotByEntry?.[entryId]) || null
    const asPlayer = ownSlot ? 'entrant' : 'public'
    return {
      ...presentMatch(ctx, match, tournament, isStaff ? 'staff' : asPlayer),
      ownSlot,
    }
  })
}

const readPlayers = prepared('players of a group', (db) =>
  db
    .select({ userId: lineups.userId, entryId: lineups.entryId })
    .from(slots)
    .innerJoin(entries, and(eq(entries.id, slots.entryId), eq(entries.status, 'confirmed')))
    .innerJoin(lineups, eq(lineups.entryId, entries.id))
    .where(and(eq(slots.groupId, sql.placeholder('groupId')), stillInSlot)),
)

/** A group without matches has one row, and one that is not in this tournament has none. */
const readSchedule = prepared('schedule of a group', (db) => {
  const slotByEntry = db
    .select({ slots: sql`json_object_agg(${participants.entryId}, ${participants.slot})` })
    .from(participants)
    .where(eq(participants.matchId, matches.id))
  return db
    .select({ match: matches, slotByEntry: sql<Record<Id<'entry'>, number> | null>`${slotByEntry}` })
    .from(groups)
    .leftJoin(matches, eq(matches.groupId, groups.id))
    .where(and(eq(groups.id, sql.placeholder('groupId')), eq(groups.tournamentId, sql.placeholder('tournamentId'))))
    .orderBy(...PLAY_ORDER)
})

/** The whole lobby asks in the moment of release, so this reads what all of them need. */
async function readGroup(db: Db, tournamentId: Id<'tournament'>, groupId: Id<'group'>) {
  const [tournament, rows, players] = await Promise.all([
    getTournament(db, tournamentId),
    readSchedule(db, { tournamentId, groupId }),
    readPlayers(db, { groupId }),
  ])
  foundRow(rows, 'group')
  const scheduled = rows.flatMap(({ match, slotByEntry }) => (match ? { match, slotByEntry } : []))
  const entryOf = new Map(players.map(({ userId, entryId }) => [userId, entryId]))
  const staff = await staffOfGroup(db, tournament.organizationId, groupId)
  return { tournament, entryOf, staff, scheduled }
}

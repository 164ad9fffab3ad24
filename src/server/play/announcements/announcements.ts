import { type AnyColumn, and, desc, eq, exists, inArray, isNull, lt, or, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, entriesWhere, involvesPlayer, notifyEntrants } from '#hosting/entries/index.ts'
import { logChange, roleIn } from '#hosting/organizations/index.ts'
import { invalidatePages, lockRunningTournament, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { type OrPlaceholder, prepared } from '#platform/db/prepared.ts'
import { type Paging, pageOf } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { inEnglish } from '#rules/reader.ts'
import { namesOfGroups, shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { getGroup, groups, groupsAimedAt, reachOf, slots, stillInSlot } from '../groups/index.ts'
import { REPEAT_MINUTES, wasJustAnnounced } from './repeats.ts'
import { announcements } from './tables.ts'

const TO_EACH_AUDIENCE = { name: 'announcements', most: 20, seconds: 3600 }
const confirmed = eq(entries.status, 'confirmed')

type AnnouncementInput = Parsed<'POST /tournaments/:id/announcements', 'body'>

/** Without a stage it is for everyone, and without `aimedAt` for the whole stage. */
async function audienceOf(tx: Tx, tournament: Tournament, userId: Id<'user'>, input: AnnouncementInput) {
  const group = input.groupId ? await getGroup(tx, input.groupId, tournament.id) : undefined
  const stages = await stagesOf(tx, tournament.id)
  const stageId = input.stageId ?? group?.stageId ?? (input.ownLobbies ? stages.findLast(isDrawn)?.id : undefined)
  if (group && group.stageId !== stageId) throw notFound('group in that stage')
  if (!stageId) {
    if (input.ownLobbies) throw new Refusal('no_own_lobbies')
    if ((await roleIn(tx, tournament.organizationId, userId)) === 'referee') throw new Refusal('own_lobbies_only')
    return {}
  }
  const stage = stages.find((stage) => stage.id === stageId)
  if (!stage) throw notFound('stage')
  if (!isDrawn(stage)) throw new Refusal('stages_left', { stage: shownStageName(stage.name) })
  return { stage, aimedAt: await groupsAimedAt(tx, stage, userId, input) }
}

export function makeAnnouncement(
  ctx: Context,
  userId: Id<'user'>,
  id: Id<'tournament'>,
  input: AnnouncementInput,
): Promise<Parsed<'POST /tournaments/:id/announcements'>> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const { stage, aimedAt } = await audienceOf(tx, tournament, userId, input)
    const groupIds = aimedAt?.map((group) => group.id)
    if (await wasJustAnnounced(ctx, tx, id, input.text, { stageId: stage?.id, groupIds })) {
      const message = msg('They were told this in the last {minutes} minutes, so it was not sent again', {
        minutes: REPEAT_MINUTES,
      })
      return { message, repeated: true }
    }
    for (const audienceId of groupIds ?? [stage?.id ?? id])
      await throttle(tx, TO_EACH_AUDIENCE, audienceId, ctx.clock())

    const to = stage ? joined([shownStageName(stage.name), aimedAt && namesOfGroups(aimedAt)], ', ') : msg('Everyone')
    const [groupId, ...otherGroupIds] = groupIds ?? []
    await tx.insert(announcements).values({
      tournamentId: id,
      stageId: stage?.id,
      groupId,
      otherGroupIds,
      to: inEnglish(to),
      toWords: to,
      sealedText: ctx.secrets.seal('announcement', input.text),
      createdAt: ctx.clock(),
    })
    const placed =
      stage &&
      tx
        .select({ id: slots.entryId })
        .from(slots)
        .where(and(groupIds ? inArray(slots.groupId, groupIds) : eq(slots.stageId, stage.id), stillInSlot))
    const recipients = await entriesWhere(tx, id, and(confirmed, placed && inArray(entries.id, placed)))
    const heading = msg('An announcement in {tournament}', { tournament: tournament.name })
    // Without its text: organizers announce rooms, and no rule can tell a password from any other word.
    const text = stage
      ? msg('An announcement in {tournament}, for {audience}. Open it to read it', {
          tournament: tournament.name,
          audience: to,
        })
      : msg('An announcement in {tournament}, for everyone. Open it to read it', { tournament: tournament.name })
    await notifyEntrants(ctx, tx, recipients, () => ({
      kind: 'announcement',
      subject: heading,
      text,
      path: tournamentPath(id),
    }))
    const line = stage
      ? msg('Made an announcement to {audience}', { audience: to })
      : msg('Made an announcement to everyone')
    await logChange(ctx, tx, tournament, line)
    await invalidatePages(ctx, tx, id, 'announcement', groupIds)
    const reached = recipients.filter(({ registeredBy, passOpenedAt }) => registeredBy || passOpenedAt)
    return {
      message: msg('Announced to {count, plural, one {# entry} other {# entries}}', { count: reached.length }),
      repeated: false,
    }
  })
}

type Place = { stageId: Id<'stage'> | AnyColumn; groupId: Id<'group'> | AnyColumn }

/** A condition on `announcements`: made to this group, or to the whole of its stage. */
const meantFor = ({ stageId, groupId }: Place) =>
  and(
    eq(announcements.stageId, stageId),
    or(
      isNull(announcements.groupId),
      eq(announcements.groupId, groupId),
      sql`${groupId} = any(${announcements.otherGroupIds})`,
    ),
  )

function present({ secrets }: Context, row: typeof announcements.$inferSelect) {
  return {
    ...row,
    _id: String(row.id),
    to: row.toWords ?? row.to,
    text: secrets.open<string>('announcement', row.sealedText),
  }
}

/** Those made to everyone, or with `place` those made to that group or its stage. */
export async function latestAnnouncements(ctx: Context, id: Id<'tournament'>, most: number, place?: Place) {
  const rows = await ctx.db
    .select()
    .from(announcements)
    .where(and(eq(announcements.tournamentId, id), place ? meantFor(place) : isNull(announcements.stageId)))
    .orderBy(desc(announcements.id))
    .limit(most)
  return rows.map((row) => present(ctx, row))
}

/** A condition on `announcements`: for an entry of this player's. */
function meantForPlayer(
  db: Db,
  userId: OrPlaceholder<Id<'user'>>,
  id: OrPlaceholder<Id<'tournament'>>,
): SQL | undefined {
  const own = and(eq(entries.tournamentId, id), confirmed, involvesPlayer(db, userId))
  const ownEntries = db.select({ id: entries.id }).from(entries).where(own)
  const ownSlots = db
    .select({ entryId: slots.entryId })
    .from(slots)
    .where(and(inArray(slots.entryId, ownEntries), stillInSlot, meantFor(slots)))
  return or(and(isNull(announcements.stageId), exists(ownEntries)), exists(ownSlots))
}

function presentPage(ctx: Context, found: (typeof announcements.$inferSelect)[], limit: number) {
  const { rows, nextCursor } = pageOf(found, limit, (last) => last.id)
  return { announcements: rows.map((row) => present(ctx, row)), nextCursor }
}

const readForPlayer = prepared('announcements of a player', (db) => {
  const id = sql.placeholder('id')
  const cursor = sql.placeholder('cursor')
  const isInPage = or(sql`${cursor}::int is null`, lt(announcements.id, cursor))
  return db
    .select()
    .from(announcements)
    .where(and(eq(announcements.tournamentId, id), meantForPlayer(db, sql.placeholder('userId'), id), isInPage))
    .orderBy(desc(announcements.id))
    .limit(sql.placeholder('rows'))
})

/** For one who is known not to be on the staff. */
export async function announcementsOfPlayer(ctx: Context, userId: Id<'user'>, id: Id<'tournament'>, paging: Paging) {
  const { limit, cursor } = paging
  const found = await readForPlayer(ctx.db, { id, userId, cursor: cursor || null, rows: limit + 1 })
  return presentPage(ctx, found, limit)
}

export async function announcementsFor(ctx: Context, userId: Id<'user'>, id: Id<'tournament'>, paging: Paging) {
  const { db } = ctx
  const reach = await reachOf(db, { tournamentId: id }, userId)
  if (!reach.role) return announcementsOfPlayer(ctx, userId, id, paging)
  const reachedGroups = db
    .select({ id: groups.id })
    .from(groups)
    .where(and(meantFor({ stageId: groups.stageId, groupId: groups.id }), reach.groups))
  const asStaff = reach.role === 'referee' ? exists(reachedGroups) : reach.groups
  const meantForCaller = or(isNull(announcements.stageId), meantForPlayer(db, userId, id), asStaff)
  const { limit, cursor } = paging
  const found = await db
    .select()
    .from(announcements)
    .where(and(eq(announcements.tournamentId, id), meantForCaller, cursor ? lt(announcements.id, cursor) : undefined))
    .orderBy(desc(announcements.id))
    .limit(limit + 1)
  return presentPage(ctx, found, limit)
}

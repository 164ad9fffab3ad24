import { and, desc, eq, inArray, isNull, lt, or } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, entriesWhere, involvesPlayer, notifyEntrants } from '#hosting/entries/index.ts'
import { isStaff, logChange } from '#hosting/organizations/index.ts'
import { getTournament, invalidatePages, lockRunningTournament, stagesOf } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { type Paging, pageOf } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isDrawn } from '#rules/stages.ts'
import { counted } from '#rules/words.ts'
import { getGroup, slots } from '../groups/index.ts'
import { announcements } from './tables.ts'

const TO_EACH_AUDIENCE = { name: 'announcements', most: 20, seconds: 3600 }
const confirmed = eq(entries.status, 'confirmed')

export function makeAnnouncement(
  ctx: Context,
  id: Id<'tournament'>,
  { text, ...scope }: Parsed<'POST /tournaments/:id/announcements', 'body'>,
): Promise<string> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const group = scope.groupId ? await getGroup(tx, scope.groupId, id) : undefined
    const stageId = scope.stageId ?? group?.stageId
    if (group && group.stageId !== stageId) throw new Refusal('not_found', { thing: 'group in that stage' })
    const stages = stageId ? await stagesOf(tx, id) : []
    const stage = stages.find((stage) => stage.id === stageId)
    if (stageId && !stage) throw new Refusal('not_found', { thing: 'stage' })
    if (stage && !isDrawn(stage)) throw new Refusal('stages_left', { stage: stage.name })
    await throttle(tx, TO_EACH_AUDIENCE, group?.id ?? stageId ?? id, ctx.clock())

    const to = [stage?.name ?? 'Everyone', group?.name].filter(Boolean).join(', ')
    await tx.insert(announcements).values({
      tournamentId: id,
      stageId,
      groupId: group?.id,
      to,
      sealedText: ctx.secrets.seal('announcement', text),
      createdAt: ctx.clock(),
    })
    const placed =
      stage &&
      tx
        .select({ id: slots.entryId })
        .from(slots)
        .where(group ? eq(slots.groupId, group.id) : eq(slots.stageId, stage.id))
    const recipients = await entriesWhere(tx, id, and(confirmed, placed && inArray(entries.id, placed)))
    const audience = stage ? to : 'everyone'
    const heading = `An announcement in ${tournament.name}`
    // Without its text: organizers announce rooms, and no rule can tell a password from any other word.
    await notifyEntrants(ctx, tx, recipients, () => ({
      kind: 'announcement',
      subject: heading,
      text: `${heading}, for ${audience}. Open it to read it`,
      path: tournamentPath(id),
    }))
    await logChange(ctx, tx, tournament, `Made an announcement to ${audience}`)
    await invalidatePages(ctx, tx, id, 'announcement')
    const reached = recipients.filter(({ registeredBy, passOpenedAt }) => registeredBy || passOpenedAt)
    return `Announced to ${counted(reached.length, 'entry', 'entries')}`
  })
}

type Place = { stageId: Id<'stage'>; groupId: Id<'group'> }

/** A condition on `announcements`: made to this group, or to the whole of its stage. */
const meantFor = ({ stageId, groupId }: Place) =>
  and(eq(announcements.stageId, stageId), or(isNull(announcements.groupId), eq(announcements.groupId, groupId)))

function present({ secrets }: Context, row: typeof announcements.$inferSelect) {
  return { ...row, _id: String(row.id), text: secrets.open<string>('announcement', row.sealedText) }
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

export async function announcementsFor(
  ctx: Context,
  userId: Id<'user'>,
  id: Id<'tournament'>,
  { limit, cursor }: Paging,
) {
  const { db } = ctx
  const { organizationId } = await getTournament(db, id)
  const callerIsStaff = await isStaff(db, organizationId, userId)
  const own = and(eq(entries.tournamentId, id), confirmed, involvesPlayer(db, userId))
  if (!callerIsStaff && (await db.$count(entries, own)) === 0) return { announcements: [], nextCursor: null }
  const ownSlots = await db
    .select({ stageId: slots.stageId, groupId: slots.groupId })
    .from(slots)
    .innerJoin(entries, eq(entries.id, slots.entryId))
    .where(own)
  const meantForPlayer = or(isNull(announcements.stageId), ...ownSlots.map(meantFor))
  const found = await db
    .select()
    .from(announcements)
    .where(
      and(
        eq(announcements.tournamentId, id),
        callerIsStaff ? undefined : meantForPlayer,
        cursor ? lt(announcements.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(announcements.id))
    .limit(limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, (last) => last.id)
  return { announcements: rows.map((row) => present(ctx, row)), nextCursor }
}

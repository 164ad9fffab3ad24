import { and, desc, eq, getTableColumns, isNull, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, getEntry, notifyEntrants, personNamedBy } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { type LockedStage, lockStage, type Stage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow, onlyRow } from '#platform/db/rows.ts'
import { isElimination } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { resultsPath } from '#rules/paths.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { followDuels } from '../brackets/index.ts'
import {
  findSlot,
  getSlot,
  invalidatePagesOfEntry,
  slots,
  tellRefereesOfArrival,
  tellRefereesOfLeaving,
} from '../groups/index.ts'
import { markPasswordsSeen } from '../matches/index.ts'
import { changeTable } from './change-table.ts'
import { isRuledOut } from './queries.ts'
import { computeTable } from './standings.ts'
import { rulings } from './tables.ts'

type Ruling = typeof rulings.$inferSelect

export function rulingsWhere(db: Db, which?: SQL) {
  return db
    .select({
      ...getTableColumns(rulings),
      _id: rulings.id,
      name: entries.name,
      tournamentId: slots.tournamentId,
      groupId: slots.groupId,
    })
    .from(rulings)
    .innerJoin(slots, and(eq(slots.stageId, rulings.stageId), eq(slots.entryId, rulings.entryId)))
    .innerJoin(entries, eq(entries.id, rulings.entryId))
    .where(which)
    .orderBy(desc(rulings.sequence))
}

export const getRuling = async (db: Db, id: Id<'ruling'>) =>
  foundRow(await rulingsWhere(db, eq(rulings.id, id)), 'ruling')

export function makeRuling(
  ctx: Context,
  stageId: Id<'stage'>,
  { confirm, ...input }: Parsed<'POST /stages/:id/rulings', 'body'>,
) {
  const { entryId, kind } = input
  return ctx.db.transact(async (tx) => {
    const locked = await lockStage(tx, stageId)
    const { groupId } = await getSlot(tx, stageId, entryId)
    if (kind === 'disqualification') await checkDisqualification(tx, locked, entryId)
    refuseInElimination(locked.stage, kind)
    const among = kind === 'tie' ? await entriesTiedWith(tx, locked, groupId, entryId) : null
    const sign = kind === 'penalty' ? -1 : 1
    const values = { ...input, stageId, among, points: sign * (input.points ?? 0), createdAt: ctx.clock() }
    const inserted = await changeTable(ctx, tx, locked, { groupId, confirm }, () =>
      tx.insert(rulings).values(values).returning(),
    )
    const ruling = onlyRow(inserted)
    await applyAndNotify(ctx, tx, locked, ruling)
    return getRuling(tx, ruling.id)
  })
}

function refuseInElimination(stage: Stage, kind: Ruling['kind']): void {
  if (!isElimination(stage) || kind === 'disqualification') return
  if (kind !== 'tie') throw new Refusal('no_points_in_elimination', { stage: shownStageName(stage.name) })
  if (!stage.advancePerGroup) throw new Refusal('rank_is_shared', { stage: shownStageName(stage.name) })
}

async function checkDisqualification(tx: Tx, { stage, stages }: LockedStage, entryId: Id<'entry'>): Promise<void> {
  const { name } = await getEntry(tx, entryId)
  if (await isRuledOut(tx, entryId)) throw new Refusal('already_disqualified', { name })
  for (const later of stages.slice(stage.position)) {
    if (await findSlot(tx, later.id, entryId)) throw new Refusal('plays_later', { name })
  }
}

/** Groups advance by their own tables, and the last stage has one table however many groups play it. */
async function entriesTiedWith(
  tx: Tx,
  { stage }: LockedStage,
  groupId: Id<'group'>,
  entryId: Id<'entry'>,
): Promise<Id<'entry'>[]> {
  const { rows } = await computeTable(tx, stage.tournamentId, {
    stageId: stage.id,
    groupId: stage.advancePerGroup ? groupId : undefined,
  })
  const { name } = await getEntry(tx, entryId)
  // One that left without playing has no row.
  const rank = rows.find((row) => row.entryId === entryId)?.rank
  const tied = rows.filter((row) => row.rank === rank)
  if (tied.length < 2) throw new Refusal('not_tied', { name })
  return tied.map((row) => row.entryId)
}

export function revokeRuling(ctx: Context, id: Id<'ruling'>, confirm?: boolean): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { stageId, groupId } = await getRuling(tx, id)
    const locked = await lockStage(tx, stageId)
    const [revoked] = await changeTable(ctx, tx, locked, { groupId, confirm }, () =>
      tx
        .update(rulings)
        .set({ revokedAt: ctx.clock() })
        .where(and(eq(rulings.id, id), isNull(rulings.revokedAt)))
        .returning(),
    )
    if (revoked) await applyAndNotify(ctx, tx, locked, revoked)
  })
}

function describeRuling({ kind, points, reason }: Ruling, team: string, stage: Words): Words {
  switch (kind) {
    case 'penalty':
      return msg('A penalty of {points, plural, one {# point} other {# points}} for {team} in {stage}: {reason}', {
        points: Math.abs(points),
        team,
        stage,
        reason,
      })
    case 'bonus':
      return msg('A bonus of {points, plural, one {# point} other {# points}} for {team} in {stage}: {reason}', {
        points: Math.abs(points),
        team,
        stage,
        reason,
      })
    case 'tie':
      return msg('A win of a tie for {team} in {stage}: {reason}', { team, stage, reason })
    case 'disqualification':
      return msg('A disqualification for {team} in {stage}: {reason}', { team, stage, reason })
  }
}

function describeRevocation({ kind, points }: Ruling, team: string, stage: Words): Words {
  switch (kind) {
    case 'penalty':
      return msg('The penalty of {points, plural, one {# point} other {# points}} for {team} in {stage} is revoked', {
        points: Math.abs(points),
        team,
        stage,
      })
    case 'bonus':
      return msg('The bonus of {points, plural, one {# point} other {# points}} for {team} in {stage} is revoked', {
        points: Math.abs(points),
        team,
        stage,
      })
    case 'tie':
      return msg('The win of a tie for {team} in {stage} is revoked', { team, stage })
    case 'disqualification':
      return msg('The disqualification for {team} in {stage} is revoked', { team, stage })
  }
}

/** Brings the entry into line with a ruling that was just made or revoked, and tells it. */
async function applyAndNotify(
  ctx: Context,
  tx: Tx,
  { tournament, stage, closed }: LockedStage,
  ruling: Ruling,
): Promise<void> {
  const { entryId, kind, revokedAt } = ruling
  const entry = await getEntry(tx, entryId)
  // One that has left has no seat to lose or to get back.
  if (kind === 'disqualification' && entry.status !== 'withdrawn') {
    const inSlot = { tournament, entry, slot: await getSlot(tx, stage.id, entryId) }
    if (revokedAt) {
      if (!closed) await tellRefereesOfArrival(ctx, tx, inSlot)
    } else {
      const seen = await markPasswordsSeen(tx, tournament, entryId, ctx.clock())
      if (!closed) await tellRefereesOfLeaving(ctx, tx, inSlot, seen)
    }
    await tx
      .update(entries)
      .set({ status: revokedAt ? 'confirmed' : 'disqualified' })
      .where(eq(entries.id, entryId))
    if (!closed) await followDuels(ctx, tx, { tournament, stage }, [inSlot.slot.groupId])
    await invalidatePagesOfEntry(ctx, tx, entry, 'schedule')
  }
  const text = revokedAt
    ? describeRevocation(ruling, entry.name, shownStageName(stage.name))
    : describeRuling(ruling, entry.name, shownStageName(stage.name))
  const change = revokedAt
    ? msg('{team} is back in {tournament}', { team: entry.name, tournament: tournament.name })
    : msg('{team} is disqualified from {tournament}', { team: entry.name, tournament: tournament.name })
  const subject = kind === 'disqualification' ? change : undefined
  await notifyEntrants(ctx, tx, [entry], () => ({
    kind: 'result',
    subject,
    text: msg('{tournament}. {ruling}', { tournament: tournament.name, ruling: text }),
    path: resultsPath(tournament.id),
  }))
  await logChange(ctx, tx, tournament, text, personNamedBy(entry))
}

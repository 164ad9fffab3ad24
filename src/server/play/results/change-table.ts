import { Refusal } from '#contract/refusals.ts'
import { queuePosts } from '#hosting/discord/index.ts'
import { getEntry, notifyLineups } from '#hosting/entries/index.ts'
import { logChange, requireRole } from '#hosting/organizations/index.ts'
import { invalidatePages, type LockedStage, type Stage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { seeded } from '#rules/advancement.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { matchesPath } from '#rules/paths.ts'
import { sentences } from '#rules/sentences.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { followDuels } from '../brackets/index.ts'
import {
  getSlot,
  listEverySlot,
  listSlots,
  markAdvanced,
  slotOf,
  slots,
  tellRefereesOfArrival,
  tellRefereesOfLeaving,
} from '../groups/index.ts'
import { followSlots, hasHadResult, markPasswordsSeen, matchesOf } from '../matches/index.ts'
import { followRush } from './follow-rush.ts'
import { type Outcome, outcomesOf, qualifiersSentTo } from './qualifiers.ts'
import { rulingsInForce } from './queries.ts'

type Qualifier = { entryId: Id<'entry'>; name: string; to: number; status: string }

const without = (all: Qualifier[], others: Qualifier[]) =>
  all.filter((row) => !others.some(({ entryId, to }) => entryId === row.entryId && to === row.to))
const sameQualifiers = (a: Qualifier[], b: Qualifier[]) => a.length === b.length && without(a, b).length === 0

/**
 * Makes a change to a group's table. Once the next stage is drawn, one that changes who advanced is refused until an
 * admin confirms it. Then the teams change places, if the stages they went to have not begun.
 */
export async function changeTable<T>(
  ctx: Context,
  tx: Tx,
  locked: LockedStage,
  { groupId, confirm }: { groupId: Id<'group'>; confirm?: boolean },
  change: () => Promise<T>,
): Promise<T> {
  const { tournament, stage, closed } = locked
  async function readOutcome(): Promise<Outcome | undefined> {
    // In an open stage without a champion rush, nothing rests on the table yet.
    if (!closed && !stage.rushPoints) return undefined
    const [ofGroup] = await outcomesOf(tx, tournament, stage, [groupId])
    return ofGroup
  }
  const before = await readOutcome()
  const result = await change()
  const after = await readOutcome()
  await invalidatePages(ctx, tx, tournament.id, 'standings', [groupId])
  await queuePosts(ctx, tx, tournament, 'table', [groupId])
  if (!before || !after) return result
  if (!confirm) refuseNewChampion(before, after)
  await followRush(ctx, tx, locked, before, after)
  if (!closed) return result
  await updateQualifiers(ctx, tx, locked, before, after, confirm)
  await updateHeadStarts(ctx, tx, locked)
  return result
}

/** Refuses a change to who won the champion rush, unless the rush is won for the first time by a newly posted match. */
function refuseNewChampion(before: Outcome, { rush, rows }: Outcome): void {
  if (rush?.entryId === before.rush?.entryId) return
  const wonInEarlierMatch = before.matches.some(({ id, hasResult }) => hasResult && id === rush?.matchId)
  if (!before.rush && !wonInEarlierMatch) return
  const name = rows.find(({ entryId }) => entryId === rush?.entryId)?.name
  const change = name
    ? msg('{team} would have won the champion rush', { team: name })
    : msg('Nobody would have won the champion rush')
  throw new Refusal('champion_would_change', { change })
}

async function updateQualifiers(
  ctx: Context,
  tx: Tx,
  locked: LockedStage,
  before: Outcome,
  after: Outcome,
  confirm?: boolean,
): Promise<void> {
  const { tournament, stage } = locked
  const advanced = after.rows.flatMap((row) => (row.advancedTo ? { ...row, to: row.advancedTo } : []))
  if (sameQualifiers(after.going, advanced) || sameQualifiers(after.going, before.going)) return

  const leaving = without(advanced, after.going)
  const coming = without(after.going, advanced)
  const obstacle = await whyNoExchange(tx, locked, after, leaving, coming)
  const stageNameOf = ({ to }: Qualifier) => shownStageName(locked.stages[to - 1]?.name ?? '')
  const moves = [
    ...leaving.map((row) => msg('{team} would lose its place in {stage}', { team: row.name, stage: stageNameOf(row) })),
    ...coming.map((row) => msg('{team} would go to {stage}', { team: row.name, stage: stageNameOf(row) })),
  ]
  const group = shownGroupName(after.group.name)
  if (!confirm) {
    const effect = obstacle
      ? msg('If an admin confirms, the table changes and the draw stands, because {obstacle}', { obstacle })
      : msg('If an admin confirms, the draw changes with it')
    throw new Refusal('qualifiers_would_change', { group, change: sentences([...moves, effect]) })
  }
  await requireRole(tx, tournament.organizationId, ctx.actorId)
  if (!obstacle) {
    await exchangeSlots(ctx, tx, locked, leaving, coming)
    await markAdvanced(tx, { stageId: stage.id, groupId: after.group.id }, after.going)
  }
  const line = obstacle
    ? msg(
        'Confirmed a change to who advanced from {group} of {stage}: the table changes and the draw stands, because {obstacle}',
        { group, stage: shownStageName(stage.name), obstacle },
      )
    : msg('Confirmed a change to who advanced from {group} of {stage}: the draw changes with it', {
        group,
        stage: shownStageName(stage.name),
      })
  await logChange(ctx, tx, tournament, line)
}

async function hasBegun(tx: Tx, stage: Stage): Promise<boolean> {
  const scheduled = await matchesOf(tx, { stageId: stage.id })
  return scheduled.some(hasHadResult)
}

/** A head start is earned by rank, so it follows the corrected ranks until its stage has had a result. */
async function updateHeadStarts(ctx: Context, tx: Tx, { tournament, stages, stage }: LockedStage): Promise<void> {
  const laterStages = stages.slice(stage.position)
  for (const target of laterStages.filter(isDrawn)) {
    if (target.headStart.length === 0 || (await hasBegun(tx, target))) continue
    const placed = await listSlots(tx, { tournamentId: tournament.id, stageId: target.id })
    const currentHeadStarts = new Map(placed.map(({ entryId, headStart }) => [entryId, headStart]))
    const sent = await qualifiersSentTo(tx, tournament, stages, target)
    const qualifiers = seeded(sent, target.headStart).filter(({ entryId }) => currentHeadStarts.has(entryId))
    const changed = qualifiers.filter((row) => row.headStart !== currentHeadStarts.get(row.entryId))
    for (const { entryId, headStart } of changed)
      await tx.update(slots).set({ headStart }).where(slotOf(target.id, entryId))
    if (changed.length === 0) continue
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Changed the head starts in {stage} by a correction', { stage: shownStageName(target.name) }),
    )
    await invalidatePages(ctx, tx, tournament.id, 'standings')
  }
}

const headedTo = (rows: Qualifier[], { position }: Stage) => rows.filter(({ to }) => to === position)

async function whyNoExchange(
  tx: Tx,
  { stages, stage }: LockedStage,
  { ties, matches, group }: Outcome,
  leaving: Qualifier[],
  coming: Qualifier[],
): Promise<Words | undefined> {
  // Its teams would all be out, with no way to play again.
  if (matches.length === 0) return msg('{group} would have no result left', { group: shownGroupName(group.name) })
  if (ties[0]) return msg('a tie between {teams} is yet to be decided', { teams: namesOf(ties[0]) })
  const gone = [...leaving, ...coming].find(({ status }) => status === 'withdrawn')
  if (gone) return msg('{team} has left the tournament', { team: gone.name })
  for (const target of stages.slice(stage.position).filter(isDrawn)) {
    const placed = await listEverySlot(tx, { tournamentId: target.tournamentId, stageId: target.id })
    const placedIds = new Set(placed.map(({ entryId }) => entryId))
    // One that only changes its exit is in a later stage by right.
    const added = coming.find(
      ({ entryId }) => placedIds.has(entryId) && !leaving.some((row) => row.entryId === entryId),
    )
    if (added)
      return msg('{team} has been added to {stage} already', { team: added.name, stage: shownStageName(target.name) })
    if (headedTo([...leaving, ...coming], target).length === 0) continue
    const out = headedTo(leaving, target)
    if (await hasBegun(tx, target)) return msg('{stage} has had a result', { stage: shownStageName(target.name) })
    if (headedTo(coming, target).length > out.length)
      return msg('{stage} has no slot to spare', { stage: shownStageName(target.name) })
    const ruled = await rulingsInForce(tx, target.id)
    if (ruled.some((ruling) => out.some(({ entryId }) => entryId === ruling.entryId)))
      return msg('{stage} has a ruling on a team that would leave', { stage: shownStageName(target.name) })
  }
}

/** A team that comes takes the group and the slot of one that leaves. */
async function exchangeSlots(
  ctx: Context,
  tx: Tx,
  { stages, tournament }: LockedStage,
  leaving: Qualifier[],
  coming: Qualifier[],
): Promise<void> {
  for (const target of stages.filter(isDrawn)) {
    for (const [index, { entryId }] of headedTo(leaving, target).entries()) {
      const slot = await getSlot(tx, target.id, entryId)
      const replacement = headedTo(coming, target)[index]
      const seen = await markPasswordsSeen(tx, tournament, entryId, ctx.clock())
      await tellRefereesOfLeaving(ctx, tx, { tournament, entry: await getEntry(tx, entryId), slot }, seen)
      await tx.delete(slots).where(slotOf(target.id, entryId))
      if (replacement) {
        await tx.insert(slots).values({ ...slot, entryId: replacement.entryId })
        await tellRefereesOfArrival(ctx, tx, { tournament, entry: await getEntry(tx, replacement.entryId), slot })
      }
      await followSlots(tx, { tournament, stage: target }, slot.groupId, ctx.clock())
      await followDuels(ctx, tx, { tournament, stage: target }, [slot.groupId])
    }
  }
  function newsFor({ entryId, name, to }: Qualifier, change: 'comes' | 'leaves') {
    const stage = shownStageName(stages[to - 1]?.name ?? '')
    const text =
      change === 'comes'
        ? msg('{tournament}: after a correction, {team} is now in {stage}', {
            tournament: tournament.name,
            team: name,
            stage,
          })
        : msg('{tournament}: after a correction, {team} is no longer in {stage}', {
            tournament: tournament.name,
            team: name,
            stage,
          })
    return [entryId, { kind: 'qualified', subject: text, text, path: matchesPath(tournament.id) }] as const
  }
  const news = [...leaving.map((row) => newsFor(row, 'leaves')), ...coming.map((row) => newsFor(row, 'comes'))]
  await notifyLineups(ctx, tx, new Map(news))
  await invalidatePages(ctx, tx, tournament.id, 'schedule')
  await invalidatePages(ctx, tx, tournament.id, 'standings')
}

import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { matchesPath } from '#rules/paths.ts'
import { listed } from '#rules/words.ts'
import { notifyLineups } from '../entries/index.ts'
import { getSlot, markAdvanced, slotOf, slots } from '../groups/index.ts'
import { matchesOf } from '../matches/index.ts'
import { logChange, requireRole } from '../organizations/index.ts'
import { announce, type LockedStage, type Stage } from '../tournaments/index.ts'
import { type Outcome, outcomesOf } from './qualifiers.ts'
import { standingRulings } from './queries.ts'

type Going = { entryId: Id<'entry'>; name: string; to: number }

const without = (all: Going[], others: Going[]) =>
  all.filter((row) => !others.some(({ entryId, to }) => entryId === row.entryId && to === row.to))
const same = (a: Going[], b: Going[]) => a.length === b.length && without(a, b).length === 0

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
  const read = async () => (closed ? (await outcomesOf(tx, tournament, stage, groupId))[0] : undefined)
  const [before, outcome, after] = [await read(), await change(), await read()]
  await announce(ctx, tx, tournament.id, 'standings')
  if (!before || !after) return outcome
  const went = after.rows.flatMap((row) => (row.advancedTo ? { ...row, to: row.advancedTo } : []))
  if (same(after.going, went) || same(after.going, before.going)) return outcome

  const [leaving, coming] = [without(went, after.going), without(after.going, went)]
  const obstacle = await whyNoExchange(tx, locked, after, leaving, coming)
  const nameOf = ({ to }: Going) => locked.stages[to - 1]?.name
  const moves = [
    ...leaving.map((row) => `${row.name} would lose its place in ${nameOf(row)}`),
    ...coming.map((row) => `${row.name} would go to ${nameOf(row)}`),
  ].join('. ')
  const effect = obstacle ? `the table changes and the draw stands, because ${obstacle}` : 'the draw changes with it'
  if (!confirm)
    throw new Refusal('qualifiers_would_change', {
      group: after.group.name,
      change: `${moves}. If an admin confirms, ${effect}`,
    })
  await requireRole(tx, tournament.organizationId, ctx.actorId)
  if (!obstacle) {
    await exchange(ctx, tx, locked, leaving, coming)
    await markAdvanced(tx, { stageId: stage.id, groupId }, after.going)
  }
  await logChange(
    ctx,
    tx,
    tournament,
    `Confirmed a change to who advanced from ${after.group.name} of ${stage.name}: ${effect}`,
  )
  return outcome
}

const bound = (rows: Going[], { position }: Stage) => rows.filter(({ to }) => to === position)

async function whyNoExchange(
  tx: Tx,
  { stages }: LockedStage,
  { ties }: Outcome,
  leaving: Going[],
  coming: Going[],
): Promise<string | undefined> {
  if (ties[0]) return `a tie between ${listed(ties[0])} is yet to be decided`
  for (const target of stages.filter((stage) => stage.drawSeed && bound([...leaving, ...coming], stage).length > 0)) {
    const out = bound(leaving, target)
    if ((await matchesOf(tx, { stageId: target.id })).some(({ revision }) => revision > 0))
      return `${target.name} has had a result`
    if (bound(coming, target).length > out.length) return `${target.name} has no slot to spare`
    const ruled = await standingRulings(tx, target.id)
    if (ruled.some((ruling) => out.some(({ entryId }) => entryId === ruling.entryId)))
      return `${target.name} has a ruling on a team that would leave`
  }
}

/** A team that comes takes the group, the slot and the head start of one that leaves. */
async function exchange(
  ctx: Context,
  tx: Tx,
  { stages, tournament }: LockedStage,
  leaving: Going[],
  coming: Going[],
): Promise<void> {
  for (const target of stages.filter(({ drawSeed }) => drawSeed)) {
    for (const [index, { entryId }] of bound(leaving, target).entries()) {
      const [slot, heir] = [await getSlot(tx, target.id, entryId), bound(coming, target)[index]]
      await tx.delete(slots).where(slotOf(target.id, entryId))
      if (heir) await tx.insert(slots).values({ ...slot, entryId: heir.entryId })
    }
  }
  const news =
    (now: string) =>
    ({ entryId, name, to }: Going) => {
      const text = `${tournament.name}: after a correction, ${name} is ${now} in ${stages[to - 1]?.name}`
      return [entryId, { kind: 'draw', text, path: matchesPath(tournament.id) }] as const
    }
  await notifyLineups(ctx, tx, new Map([...leaving.map(news('no longer')), ...coming.map(news('now'))]))
  await announce(ctx, tx, tournament.id, 'schedule')
}

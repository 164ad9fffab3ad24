import { and, eq, gte, isNotNull, sql } from 'drizzle-orm'
import { type Stage, stages } from '#hosting/tournaments/index.ts'
import type { Tx } from '#platform/db/db.ts'
import { keyOfRound } from '#rules/duels/duel.ts'
import type { Id } from '#rules/ids.ts'
import { groups } from '../groups/index.ts'
import { type InStage, startOfStage } from './duel-matches.ts'
import { countRounds } from './queries.ts'
import { duels } from './tables.ts'

/** Moves the times of the rounds that are still to be played, or of those `from` a time on. Gives how many that is. */
export async function moveRounds(
  tx: Tx,
  stage: Stage,
  move: (startsAt: Date) => Date,
  from?: Date | null,
): Promise<number> {
  if (stage.roundPlans.length === 0) return 0
  const rounds = await countRounds(tx, eq(duels.stageId, stage.id))
  const played = rounds.filter((round) => round.decided === round.duels)
  const playedKeys = new Set(played.map(keyOfRound))
  let moved = 0
  const roundPlans = stage.roundPlans.map((plan) => {
    if (!plan.startsAt || playedKeys.has(keyOfRound(plan))) return plan
    if (from && new Date(plan.startsAt) < from) return plan
    moved++
    return { ...plan, startsAt: move(new Date(plan.startsAt)).toISOString() }
  })
  if (moved > 0) await tx.update(stages).set({ roundPlans }).where(eq(stages.id, stage.id))
  return moved
}

/** Moves the time before which these groups' rounds without a time do not start. A shift `from` after that time leaves it. */
export async function delayGroups(
  tx: Tx,
  inStage: InStage,
  groupIds: Id<'group'>[],
  { minutes, from }: { minutes: number; from?: Date | null },
  now: Date,
): Promise<void> {
  const undelayed = startOfStage(inStage).toISOString()
  const earliest = sql`greatest(coalesce(${groups.delayedTo}, ${undelayed}::timestamptz), ${now.toISOString()}::timestamptz)`
  await tx
    .update(groups)
    .set({ delayedTo: sql`${earliest} + make_interval(mins => ${minutes})` })
    .where(and(sql`${groups.id} = any(${sql.param(groupIds)})`, from ? gte(earliest, from.toISOString()) : undefined))
}

/** For a new start of the event, which the delays so far are on top of. */
export async function moveDelays(tx: Tx, stage: Stage, before: Date, after: Date): Promise<void> {
  const seconds = (after.getTime() - before.getTime()) / 1000
  await tx
    .update(groups)
    .set({ delayedTo: sql`${groups.delayedTo} + make_interval(secs => ${seconds})` })
    .where(and(eq(groups.stageId, stage.id), isNotNull(groups.delayedTo)))
}

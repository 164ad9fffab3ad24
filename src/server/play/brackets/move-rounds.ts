import { eq } from 'drizzle-orm'
import { type Stage, stages } from '#hosting/tournaments/index.ts'
import type { Tx } from '#platform/db/db.ts'
import { isHeadToHead } from '#rules/formats/names.ts'

/** Moves the times that a stage's rounds were given, from a moment on. Gives how many rounds that is. */
export async function moveRounds(tx: Tx, stage: Stage, from: Date, move: (startsAt: Date) => Date): Promise<number> {
  let moved = 0
  const roundPlans = stage.roundPlans.map((plan) => {
    if (!plan.startsAt || new Date(plan.startsAt) < from) return plan
    moved++
    return { ...plan, startsAt: move(new Date(plan.startsAt)).toISOString() }
  })
  if (moved > 0) await tx.update(stages).set({ roundPlans }).where(eq(stages.id, stage.id))
  return moved
}

/** Keeps the duels that open later from starting before the first of these, which have just been moved. */
export async function noteDelay(tx: Tx, stage: Stage, moved: { startsAt: Date }[]): Promise<void> {
  const [first] = moved.toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime())
  if (first && isHeadToHead(stage))
    await tx.update(stages).set({ delayedTo: first.startsAt }).where(eq(stages.id, stage.id))
}

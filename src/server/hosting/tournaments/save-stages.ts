import { and, eq, gt } from 'drizzle-orm'
import type { StageInput } from '#contract/stage-input.ts'
import type { Tx } from '#platform/db/db.ts'
import { type DuelSettings, USUAL_DUEL_SETTINGS as USUAL } from '#rules/duels/settings.ts'
import { isElimination } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import type { Stage } from './queries.ts'
import { stageNameToStore } from './stage-names.ts'
import { stages } from './tables.ts'

/** A setting that the stage's format has no use for keeps its usual value. */
function duelColumns(stage: Partial<StageInput | Stage>): DuelSettings {
  const { format = 'points' } = stage
  if (format === 'points') return USUAL
  const isRoundRobin = format === 'roundRobin'
  return {
    bestOf: stage.bestOf ?? USUAL.bestOf,
    closingBestOf: isElimination(stage) ? (stage.closingBestOf ?? []) : [],
    rounds: format === 'swiss' ? (stage.rounds ?? null) : null,
    groupSize: isRoundRobin ? (stage.groupSize ?? null) : null,
    legs: isRoundRobin ? (stage.legs ?? USUAL.legs) : USUAL.legs,
    draws: isRoundRobin && Boolean(stage.draws),
    thirdPlace: format === 'singleElimination' && Boolean(stage.thirdPlace),
    grandFinalReset: format !== 'doubleElimination' || (stage.grandFinalReset ?? USUAL.grandFinalReset),
    mapPool: stage.mapPool ?? [],
    readyMinutes: stage.readyMinutes ?? USUAL.readyMinutes,
    vetoSeconds: stage.vetoSeconds ?? USUAL.vetoSeconds,
    reportMinutes: stage.reportMinutes ?? USUAL.reportMinutes,
  }
}

/** What a plan says of each stage, in one form whether it was given or stored, so that two can be compared. */
export function stageColumns(
  planned: readonly (Partial<StageInput | Stage> & { name: string })[] = [{ name: 'Main event' }],
) {
  return planned.map((stage, index) => ({
    position: index + 1,
    name: stageNameToStore(stage.name),
    format: stage.format ?? 'points',
    ...duelColumns(stage),
    advancePerGroup: index === planned.length - 1 ? null : (stage.advancePerGroup ?? null),
    byes: stage.byes ?? [],
    matches: stage.matches ?? null,
    day: stage.day ?? null,
    pools: stage.pools ?? null,
    poolsPerMatch: stage.pools ? (stage.poolsPerMatch ?? null) : null,
    invitedSlots: stage.invitedSlots ?? 0,
    headStart: stage.headStart ?? [],
    rushPoints: stage.rushPoints ?? null,
    drawMethod: stage.drawMethod ?? 'random',
  }))
}
export type StageColumns = ReturnType<typeof stageColumns>[number]

/** A position keeps its row, and with that its id and its draw. */
export async function saveStages(tx: Tx, tournamentId: Id<'tournament'>, planned: StageColumns[]): Promise<void> {
  await tx.delete(stages).where(and(eq(stages.tournamentId, tournamentId), gt(stages.position, planned.length)))
  for (const stage of planned) {
    await tx
      .insert(stages)
      .values({ ...stage, tournamentId })
      .onConflictDoUpdate({ target: [stages.tournamentId, stages.position], set: stage })
  }
}

import { Refusal } from '#contract/refusals.ts'
import { endWaitingList } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages, lockRunningTournament, reachMilestone, stagesOf } from '#hosting/tournaments/index.ts'
import { awardPrizes, type Mvp } from '#money/prizes/index.ts'
import type { Context } from '#platform/context.ts'
import { requireDisputesAnswered } from '#play/disputes/index.ts'
import { requireFinished } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { isDrawn } from '#rules/stages.ts'

export function finishTournament(ctx: Context, id: Id<'tournament'>, mvp?: Mvp): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const stages = await stagesOf(tx, id)
    for (const stage of stages) {
      if (!isDrawn(stage)) throw new Refusal('stages_left', { stage: stage.name })
      const nextStage = stages[stage.position]
      if (!isDrawn(nextStage)) await requireFinished(tx, tournament, stage)
    }
    await requireDisputesAnswered(tx, id)
    await awardPrizes(ctx, tx, tournament, mvp)
    await endWaitingList(ctx, tx, tournament)
    await reachMilestone(tx, id, 'completedAt', ctx.clock())
    await logChange(ctx, tx, tournament, `Finished ${tournament.name}`)
    await invalidatePages(ctx, tx, id, 'standings')
  })
}

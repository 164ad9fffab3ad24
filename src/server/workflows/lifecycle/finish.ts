import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { endWaitingList } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages, lockRunningTournament, reachMilestone, stagesOf } from '#hosting/tournaments/index.ts'
import { awardPrizes } from '#money/prizes/index.ts'
import type { Context } from '#platform/context.ts'
import { requireDisputesAnswered } from '#play/disputes/index.ts'
import { storePlacements } from '#play/placements/index.ts'
import { disputesCloseAtOf, requireFinished } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { tellChampions } from './champions.ts'
import { tellOfSecondFinish } from './reopen.ts'

type Finishing = Parsed<'POST /tournaments/:id/complete', 'body'>

export function finishTournament(ctx: Context, id: Id<'tournament'>, asked: Finishing = {}): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const stages = await stagesOf(tx, id)
    for (const stage of stages) {
      if (!isDrawn(stage)) throw new Refusal('stages_left', { stage: shownStageName(stage.name) })
      const nextStage = stages[stage.position]
      if (!isDrawn(nextStage)) await requireFinished(tx, tournament, stage)
    }
    await requireDisputesAnswered(tx, id)
    const lastStage = stages.at(-1)
    const accepted = asked.disputesCloseAt
    if (lastStage && accepted !== undefined) {
      const closesAt = await disputesCloseAtOf(tx, tournament, lastStage.id, ctx.clock())
      if (closesAt && (!accepted || closesAt > accepted)) {
        throw new Refusal('still_disputable', { time: timeOf(closesAt, tournament.timeZone) })
      }
    }
    await tellOfSecondFinish(ctx, tx, tournament)
    await awardPrizes(ctx, tx, tournament, asked)
    await storePlacements(tx, id)
    await tellChampions(ctx, tx, tournament)
    await endWaitingList(ctx, tx, tournament)
    await reachMilestone(tx, id, 'completedAt', ctx.clock())
    await logChange(ctx, tx, tournament, msg('Finished {tournament}', { tournament: tournament.name }))
    await invalidatePages(ctx, tx, id, 'standings')
  })
}

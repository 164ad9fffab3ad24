import { queueOpening } from '#hosting/discord/index.ts'
import { checkMayCharge, logChange } from '#hosting/organizations/index.ts'
import { lockTournament, reachMilestone } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
export function publishTournament(ctx: Context, id: Id<'tournament'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, id)
    const { entryFee, wildCardFee } = tournament
    await checkMayCharge({ ...ctx, db: tx }, tournament, Math.max(entryFee, wildCardFee))
    await reachMilestone(tx, id, 'publishedAt', ctx.clock())
    if (tournament.publishedAt) return
    await logChange(ctx, tx, tournament, msg('Published {tournament}', { tournament: tournament.name }))
    await queueOpening(ctx, tx, tournament)
  })
}

import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { requireDisputesAnswered } from '../disputes/index.ts'
import { beginMatchChange, matches, matchTitle, notifyParticipants, refuseIfHeadToHead } from '../matches/index.ts'

export function removeMatch(ctx: Context, id: Id<'match'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { match, tournament, stage } = await beginMatchChange(ctx, tx, id)
    refuseIfHeadToHead(stage)
    if (match.hasResult) throw new Refusal('match_has_result')
    if (match.voidedBecause) throw new Refusal('match_voided')
    // The disputes of a withdrawn result go with its match.
    if (match.revision > 0) await requireDisputesAnswered(tx, tournament.id)
    const text = msg('{tournament}: {match} will not be played', {
      tournament: tournament.name,
      match: shownMatchName(match.name),
    })
    if (match.startsAt > ctx.clock())
      await notifyParticipants(ctx, tx, match, () => ({ kind: 'schedule', subject: text, text }))
    await tx.delete(matches).where(eq(matches.id, id))
    await logChange(ctx, tx, tournament, msg('Removed {match}', { match: await matchTitle(tx, match) }))
  })
}

import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { requireAnswered } from '../disputes/index.ts'
import { matches, openMatch, tellLobby, titleOf } from '../matches/index.ts'

export function removeMatch(ctx: Context, id: Id<'match'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { match, tournament } = await openMatch(ctx, tx, id)
    if (match.hasResult || match.voidedBecause) throw new Refusal(match.hasResult ? 'match_has_result' : 'match_voided')
    // The disputes of a withdrawn result go with its match.
    if (match.revision > 0) await requireAnswered(tx, tournament.id)
    const text = `${tournament.name}: ${match.name} will not be played`
    if (match.startsAt > ctx.clock()) await tellLobby(ctx, tx, match, () => ({ kind: 'schedule', subject: text, text }))
    await tx.delete(matches).where(eq(matches.id, id))
    await logChange(ctx, tx, tournament, `Removed ${await titleOf(tx, match)}`)
  })
}

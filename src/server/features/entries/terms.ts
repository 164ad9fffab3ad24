import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { TermsInput } from '#contract/tournament-input.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { worsened } from '#rules/terms.ts'
import { checkMayCharge, logChange } from '../organizations/index.ts'
import { announce, lockRunningTournament, termsColumns, tournaments } from '../tournaments/index.ts'
import { entries } from './tables.ts'

/** Any entry binds the terms, even a hold that has lapsed, since its payment may still come. */
export function changeTerms(ctx: Context, id: Id<'tournament'>, terms: TermsInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const before = await lockRunningTournament(tx, id)
    const worse = worsened(before, terms)
    if (worse && (await tx.$count(entries, eq(entries.tournamentId, id))) > 0) {
      throw new Refusal('terms_worse', { what: worse[1] }).at(worse[0])
    }
    if (before.entryFee === 0) await checkMayCharge({ ...ctx, db: tx }, before.organizationId, terms.entryFee)
    await tx.update(tournaments).set(termsColumns(terms)).where(eq(tournaments.id, id))
    await logChange(ctx, tx, before, 'Changed the fee, the prizes or the refund terms')
    await announce(ctx, tx, id, 'schedule')
  })
}

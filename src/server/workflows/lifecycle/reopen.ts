import { and, eq, ne } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lobbies } from '#hosting/series/index.ts'
import { invalidatePages, lockTournament, tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { isScrim, RESULTS_SECONDS } from '#rules/scrims.ts'
import { involvesNoMoney } from '#rules/terms.ts'

const REOPEN_SECONDS = 7 * 86_400

/** So far only a free scrim can be reopened, since the site ends it by the clock, with or without its results. */
export function reopenTournament(ctx: Context, id: Id<'tournament'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, id)
    const now = ctx.clock()
    const recent = now < secondsAfter(tournament.startsAt, REOPEN_SECONDS)
    if (!isScrim(tournament) || !tournament.completedAt || !involvesNoMoney(tournament) || !recent)
      throw new Refusal('cannot_reopen')
    await tx.update(tournaments).set({ completedAt: null }).where(eq(tournaments.id, id))
    await tx
      .update(lobbies)
      .set({ step: 'finish', dueAt: secondsAfter(now, RESULTS_SECONDS) })
      .where(and(eq(lobbies.tournamentId, id), ne(lobbies.step, 'close')))
    await logChange(ctx, tx, tournament, `Reopened ${tournament.name}`)
    await invalidatePages(ctx, tx, id, 'standings')
  })
}

import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { logChange } from '../organizations/index.ts'
import { lockRunningTournament, tournaments } from '../tournaments/index.ts'

/** For a code that has leaked. The log leaves the code out. */
export function changeEntryCode(ctx: Context, id: Id<'tournament'>, entryCode: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    if (tournament.entryCode === null) throw new Refusal('no_entry_code')
    if (tournament.entryCode === entryCode) return
    await tx.update(tournaments).set({ entryCode }).where(eq(tournaments.id, id))
    await logChange(ctx, tx, tournament, 'Changed the entry code')
  })
}

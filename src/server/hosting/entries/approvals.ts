import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { logChange } from '../organizations/index.ts'
import { lockRunningTournament } from '../tournaments/index.ts'
import { notifyEntrants } from './lineups.ts'
import { ENTRY_FILTERS, personNamedBy } from './queries.ts'
import { entries } from './tables.ts'

export function approveEntries(ctx: Context, id: Id<'tournament'>, entryIds?: Id<'entry'>[]): Promise<number> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const which = and(eq(entries.tournamentId, id), ENTRY_FILTERS.pending, entryIds && inArray(entries.id, entryIds))
    const approved = await tx.update(entries).set({ pending: false }).where(which).returning()
    await notifyEntrants(ctx, tx, approved, ({ name }) => ({
      kind: 'entry',
      text: msg('{team} is approved for {tournament}', { team: name, tournament: tournament.name }),
      path: tournamentPath(id),
    }))
    const [first, second] = approved
    if (second)
      await logChange(ctx, tx, tournament, msg('Approved {count, number} entries', { count: approved.length }))
    else if (first)
      await logChange(ctx, tx, tournament, msg('Approved {team}', { team: first.name }), personNamedBy(first))
    return approved.length
  })
}

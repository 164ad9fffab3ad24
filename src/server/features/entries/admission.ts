import { and, eq, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { checkInWindow } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { counted } from '#rules/words.ts'
import { logChange, staffIds } from '../organizations/index.ts'
import { lockRunningTournament } from '../tournaments/index.ts'
import { notifyEntrants } from './lineups.ts'
import { getEntry, KINDS, personNamedBy } from './queries.ts'
import { entries } from './tables.ts'

// The two things that a tournament may ask of an entry between its slot and the draw.

export function approveEntries(ctx: Context, id: Id<'tournament'>, entryIds?: Id<'entry'>[]): Promise<number> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const which = and(eq(entries.tournamentId, id), KINDS.pending, entryIds && inArray(entries.id, entryIds))
    const approved = await tx.update(entries).set({ pending: false }).where(which).returning()
    await notifyEntrants(ctx, tx, approved, ({ name }) => ({
      kind: 'entry',
      text: `${name} is approved for ${tournament.name}`,
      path: tournamentPath(id),
    }))
    const [first, second] = approved
    if (second) await logChange(ctx, tx, tournament, `Approved ${counted(approved.length, 'entry', 'entries')}`)
    else if (first) await logChange(ctx, tx, tournament, `Approved ${first.name}`, personNamedBy(first))
    return approved.length
  })
}

export function checkIn(ctx: Context, userId: Id<'user'>, id: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, (await getEntry(tx, id)).tournamentId)
    const entry = await getEntry(tx, id)
    const window = checkInWindow(tournament)
    const now = ctx.clock()
    if (entry.status !== 'confirmed') throw new Refusal('entry_over')
    if (entry.checkedInAt) return
    if (!window || entry.entersAt > 1 || !entry.registeredBy) throw new Refusal('no_check_in')
    if (tournament.drawnAt || now >= window.closesAt) throw new Refusal('check_in_closed')
    const byStaff = (await staffIds(tx, tournament.organizationId)).includes(userId)
    if (!byStaff && now < window.opensAt) throw new Refusal('check_in_not_open')
    await tx.update(entries).set({ checkedInAt: now }).where(eq(entries.id, id))
    if (byStaff) await logChange(ctx, tx, tournament, `Checked ${entry.name} in`, personNamedBy(entry))
  })
}

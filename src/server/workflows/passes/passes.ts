import { and, eq, isNull, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  type Entry,
  entries,
  findByToken,
  getEntry,
  invalidatePasses,
  isRunning,
  personNamedBy,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockRunningTournament, lockTournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { checkInLocked } from '../lifecycle/index.ts'

function whyItEnded({ name, status, exit }: Entry): Refusal {
  if (status === 'disqualified') return new Refusal('pass_disqualified', { name })
  if (exit === 'rejected') return new Refusal('pass_rejected', { name })
  if (exit === 'replaced') return new Refusal('pass_was_replaced', { name })
  if (exit === 'no_show') return new Refusal('pass_no_show', { name })
  return new Refusal(status === 'withdrawn' ? 'pass_withdrawn' : 'pass_lapsed', { name })
}

/** Refuses a pass that is wrong, replaced or dead. The entry that it gives may still be waiting or unpaid. */
export async function entryOfPass(ctx: Context, db: Db, token: string): Promise<Entry> {
  const entry = await findByToken(ctx, db, 'pass', token)
  if (!entry?.hasPass) throw new Refusal('pass_unknown')
  if (!isRunning(entry, ctx.clock())) throw whyItEnded(entry)
  return entry
}

export async function getEntryWithPass(ctx: Context, db: Db, id: Id<'entry'>): Promise<Entry> {
  const entry = await getEntry(db, id)
  if (!entry.hasPass) throw new Refusal('no_pass')
  if (!isRunning(entry, ctx.clock())) throw new Refusal('entry_over')
  return entry
}

export function replacePass(ctx: Context, id: Id<'entry'>): Promise<Entry> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, id)
    const tournament = await lockTournament(tx, tournamentId)
    const entry = await getEntryWithPass(ctx, tx, id)
    const replaced = await tx
      .update(entries)
      .set({ passGeneration: sql`${entries.passGeneration} + 1`, passSentAt: null, passOpenedAt: null })
      .where(eq(entries.id, id))
      .returning()
    await logChange(ctx, tx, tournament, msg('Replaced the pass of {team}', { team: entry.name }), personNamedBy(entry))
    await invalidatePasses(ctx, tx, [entry])
    return onlyRow(replaced)
  })
}

/** A condition on `entries`: this entry, unless its pass has been replaced since it was read. */
export const withSamePass = ({ id, passGeneration }: Entry) =>
  and(eq(entries.id, id), eq(entries.passGeneration, passGeneration))

export async function markOpened({ db, clock }: Context, entry: Entry): Promise<void> {
  await db
    .update(entries)
    .set({ passOpenedAt: clock() })
    .where(and(withSamePass(entry), isNull(entries.passOpenedAt)))
}

export function checkInWithPass(ctx: Context, token: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await entryOfPass(ctx, tx, token)
    const tournament = await lockRunningTournament(tx, tournamentId)
    const entry = await entryOfPass(ctx, tx, token)
    if (entry.status !== 'confirmed') throw new Refusal('no_slot_yet', { name: entry.name })
    await checkInLocked(ctx, tx, tournament, entry)
  })
}

import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { plainName } from '#rules/names.ts'
import { lockTournament } from '../tournaments/index.ts'
import { type Entry, stillEntered } from './queries.ts'
import { freeSeats } from './seats.ts'
import { entries } from './tables.ts'

/** Staff may add teams at any time before the draw, whether or not registration is open. */
export function inviteTeams(ctx: Context, tournamentId: Id<'tournament'>, names: string[]): Promise<Entry[]> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId)
    if (tournament.drawnAt) throw new Refusal('already_drawn')
    const createdAt = ctx.clock()
    const left = await freeSeats(tx, tournament, createdAt)
    if (left <= 0) throw new Refusal('tournament_full')
    if (left < names.length) throw new Refusal('too_few_slots', { left, wanted: names.length })

    const entered = await tx
      .select({ name: entries.name })
      .from(entries)
      .where(and(eq(entries.tournamentId, tournamentId), stillEntered))
    const taken = new Set(entered.map(({ name }) => plainName(name)))
    for (const [index, name] of names.entries()) {
      if (taken.has(plainName(name))) throw new Refusal('name_taken', { name }).at(`teams.${index}.name`)
      taken.add(plainName(name))
    }

    const added = await tx
      .insert(entries)
      .values(names.map((name) => ({ tournamentId, name, status: 'confirmed' as const, createdAt })))
      .returning()
    return added.sort((a, b) => a.sequence - b.sequence)
  })
}

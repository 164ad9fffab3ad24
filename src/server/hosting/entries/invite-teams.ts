import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { plainName } from '#rules/names.ts'
import { counted } from '#rules/words.ts'
import { logChange } from '../organizations/index.ts'
import { isDrawnAt, lockTournament, stagesOf } from '../tournaments/index.ts'
import { nameColumns, takenNames } from './names.ts'
import { invalidatePasses } from './pass-links.ts'
import { type Entry, entriesWhere, getEntry, stillEntered } from './queries.ts'
import { assignScrimSlots } from './scrim-slots.ts'
import { entries } from './tables.ts'
import { offerAndCountFreeSeats } from './vacancies.ts'

/** Staff may add teams at any time before their stage is drawn, whether or not registration is open. */
export function inviteTeams(
  ctx: Context,
  tournamentId: Id<'tournament'>,
  names: string[],
  entersAt = 1,
): Promise<Entry[]> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId)
    if (tournament.cancelledAt) throw new Refusal('tournament_over')
    if (await isDrawnAt(tx, tournament, entersAt)) throw new Refusal('already_drawn')
    const createdAt = ctx.clock()
    const left =
      entersAt === 1
        ? await offerAndCountFreeSeats(ctx, tx, tournament)
        : await invitedSeatsLeft(tx, tournamentId, entersAt)
    if (left <= 0) throw new Refusal('tournament_full')
    if (left < names.length) throw new Refusal('too_few_slots', { left, wanted: names.length })

    const taken = await takenNames(tx, tournamentId, names)
    for (const [index, name] of names.entries()) {
      if (taken.has(plainName(name))) throw new Refusal('name_taken', { name }).at(`teams.${index}.name`)
      taken.add(plainName(name))
    }

    const added = await tx
      .insert(entries)
      .values(
        names.map((name) => ({
          ...nameColumns(name),
          tournamentId,
          entersAt,
          status: 'confirmed' as const,
          hasPass: true,
          createdAt,
        })),
      )
      .returning()
    const who = names.length > 3 ? counted(names.length, 'team') : names.join(', ')
    await logChange(ctx, tx, tournament, `Invited ${who}`)
    const slotByEntry = await assignScrimSlots(tx, tournament)
    return added
      .map((entry) => ({ ...entry, slot: slotByEntry.get(entry.id) ?? null }))
      .sort((a, b) => a.sequence - b.sequence)
  })
}

/** For a stage past the first. It also counts those that have since been taken over. */
export const invitedTo = (position: number) =>
  and(eq(entries.entersAt, position), eq(entries.wildCard, false), stillEntered)

async function invitedSeatsLeft(tx: Tx, tournamentId: Id<'tournament'>, position: number): Promise<number> {
  const stages = await stagesOf(tx, tournamentId)
  const stage = foundRow(stages.slice(position - 1), 'stage')
  const invited = await entriesWhere(tx, tournamentId, invitedTo(position))
  return stage.invitedSlots - invited.length
}

/** Before the draw nothing refers to an invited team, so it leaves no trace. */
export function removeInvitedTeam(ctx: Context, id: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId, registeredBy, entersAt, name, hasPass } = await getEntry(tx, id)
    if (registeredBy) throw new Refusal('not_invited')
    const tournament = await lockTournament(tx, tournamentId)
    if (await isDrawnAt(tx, tournament, entersAt)) throw new Refusal('already_drawn')
    await tx.delete(entries).where(eq(entries.id, id))
    await logChange(ctx, tx, tournament, `Removed ${name}`)
    await invalidatePasses(ctx, tx, [{ id, hasPass }])
    await offerAndCountFreeSeats(ctx, tx, tournament)
  })
}

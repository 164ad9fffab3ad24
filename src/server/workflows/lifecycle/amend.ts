import { and, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { DetailsInput, TermsInput } from '#contract/tournament-input.ts'
import { planConflicts, type TournamentInput } from '#contract/tournament-input.ts'
import {
  ENTRY_FILTERS,
  entries,
  entriesWhere,
  invitedTo,
  offerAndCountFreeSeats,
  stillEntered,
} from '#hosting/entries/index.ts'
import { checkMayCharge, logChange } from '#hosting/organizations/index.ts'
import {
  detailsColumns,
  invalidatePages,
  lockRunningTournament,
  lockTournament,
  replaceDraft,
  replaceStages,
  stagesOf,
  type Tournament,
  termsColumns,
  tournaments,
} from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { isScrim } from '#rules/scrims.ts'
import { worsened } from '#rules/terms.ts'
import { counted } from '#rules/words.ts'

/** Nobody who has a seat loses it to a change of plan. */
async function requireEntriesFit(
  ctx: Context,
  tx: Tx,
  before: Tournament,
  plan: Pick<TournamentInput, 'slots' | 'stages'>,
): Promise<void> {
  const { id } = before
  const seatsLeft = await offerAndCountFreeSeats(ctx, tx, before)
  const taken = before.slots - seatsLeft
  if (plan.slots < taken) throw new Refusal('plan_too_small', { what: `${taken} have a slot` }).at('slots')
  const stages = await stagesOf(tx, id)
  const addsStages = (plan.stages?.length ?? 1) > stages.length
  if (addsStages) {
    const wildCards = await entriesWhere(tx, id, and(ENTRY_FILTERS.wild_card, stillEntered))
    if (wildCards.length > 0) throw new Refusal('wild_cards_devalued')
  }
  for (const { position, name } of stages.slice(1)) {
    const invited = await entriesWhere(tx, id, invitedTo(position))
    const plannedSeats = plan.stages?.[position - 1]?.invitedSlots ?? 0
    if (invited.length > plannedSeats) {
      const what = `${name}, stage ${position}, has ${counted(invited.length, 'invited team')}`
      throw new Refusal('plan_too_small', { what })
    }
  }
}

/** A draft may have invited teams already. */
export function editDraft(ctx: Context, id: Id<'tournament'>, input: TournamentInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const draft = await lockTournament(tx, id)
    if (draft.publishedAt) throw new Refusal('already_published')
    await requireEntriesFit(ctx, tx, draft, input)
    await replaceDraft(ctx, tx, draft, input)
  })
}

/** For when fewer or more teams came than were planned for. */
export function changePlan(
  ctx: Context,
  id: Id<'tournament'>,
  plan: Parsed<'PUT /tournaments/:id/plan', 'body'>,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const before = await lockRunningTournament(tx, id)
    if (isScrim(before)) throw new Refusal('scrim_has_one_lobby')
    if (before.drawnAt) throw new Refusal('already_drawn')
    const [conflict] = planConflicts({ ...before, ...plan })
    if (conflict) {
      const [path, fault] = conflict
      throw new Refusal('invalid_input', { fault }).at(path.join('.'))
    }
    await requireEntriesFit(ctx, tx, before, plan)
    await tx.update(tournaments).set({ slots: plan.slots }).where(eq(tournaments.id, id))
    await replaceStages(tx, id, plan.stages)
    await offerAndCountFreeSeats(ctx, tx, { ...before, slots: plan.slots })
    await logChange(
      ctx,
      tx,
      before,
      `Changed the plan to ${counted(plan.slots, 'slot')} and ${counted(plan.stages.length, 'stage')}`,
    )
    await invalidatePages(ctx, tx, id, 'schedule')
  })
}

/** Any entry binds the terms, even a hold that has lapsed, since its payment may still come. */
export function changeTerms(ctx: Context, id: Id<'tournament'>, terms: TermsInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const before = await lockRunningTournament(tx, id)
    const worse = worsened(before, terms)
    if (worse) {
      const [field, what] = worse
      const entryCount = await tx.$count(entries, eq(entries.tournamentId, id))
      if (entryCount > 0) throw new Refusal('terms_worse', { what }).at(field)
    }
    if (before.entryFee === 0) await checkMayCharge({ ...ctx, db: tx }, before.organizationId, terms.entryFee)
    await tx.update(tournaments).set(termsColumns(terms)).where(eq(tournaments.id, id))
    await logChange(ctx, tx, before, 'Changed the fee, the prizes or the refund terms')
    await invalidatePages(ctx, tx, id, 'schedule')
  })
}

export function changeDetails(ctx: Context, id: Id<'tournament'>, input: DetailsInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    await tx.update(tournaments).set(detailsColumns(input)).where(eq(tournaments.id, id))
    await logChange(ctx, tx, tournament, 'Changed the banner, texts or streams')
    await invalidatePages(ctx, tx, id, 'schedule')
  })
}

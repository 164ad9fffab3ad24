import { isDeepStrictEqual } from 'node:util'
import { and, count, desc, eq, ne, not } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { settingConflicts } from '#contract/tournament-input.ts'
import {
  countSeats,
  ENTRY_FILTERS,
  entries,
  entriesWhere,
  invitedTo,
  lineups,
  stillEntered,
} from '#hosting/entries/index.ts'
import { checkMayCharge } from '#hosting/organizations/index.ts'
import { requireOwnTiers } from '#hosting/tiers/index.ts'
import { stageColumns } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { WHY_KIND_IS_FIXED, whyAllIsFixed, whyFixed, whyStageIsFixed } from '#rules/amendments.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { findPlanFaults } from '#rules/plan-faults.ts'
import { ordinal } from '#rules/prizes.ts'
import { isScrim } from '#rules/scrims.ts'
import { findPoorerPlace } from '#rules/shared-prizes.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { statusAt } from '#rules/status.ts'
import { worsened } from '#rules/terms.ts'
import { requireLobbyOnItsDay } from './follow-scrim.ts'
import { prizeTermsOf } from './prize-terms.ts'
import { changesAny, type Revision } from './revision.ts'

/** Refuses what the table of amendments forbids, what does not add up, and what would take something from an entry. */
export async function checkRevision(ctx: Context, tx: Tx, revision: Revision): Promise<void> {
  const { before, changed, input } = revision
  requireKindKept(revision)
  requireAmendable(revision, ctx.clock())
  refuseConflict(settingConflicts(input))
  if (changed.has('stages')) requireDrawnStagesKept(revision)
  requireSoundPlan(revision)
  if (isScrim(before) && changed.has('startsAt')) await requireLobbyOnItsDay(tx, revision)
  if (changesAny(revision, 'tierIds', 'game')) await requireOwnTiers(tx, revision.after)
  await requireTermsKept(ctx, tx, revision)
  if (changesAny(revision, 'slots', 'wildCardSlots')) await requireSeatsKept(ctx, tx, revision)
  if (changesAny(revision, 'stages', 'wildCardStage', 'wildCardFee')) await requireWildCardsKept(tx, revision)
  if (changed.has('stages')) await requireInvitationsKept(tx, revision)
  if (before.publishedAt) await requireSubstitutesKept(tx, revision)
}

function requireKindKept({ before, after }: Revision): void {
  if (!before.publishedAt || before.headToHead === after.headToHead) return
  throw new Refusal('setting_is_fixed', { why: WHY_KIND_IS_FIXED }).at('stages.0.format')
}

function requireAmendable({ before, changed }: Revision, now: Date): void {
  const status = statusAt(before, now)
  const whyOver = whyAllIsFixed(status)
  if (whyOver) throw new Refusal('all_is_fixed', { why: whyOver })
  const progress = {
    status,
    isScrim: isScrim(before),
    isDrawn: before.drawnAt !== null,
    hasResult: before.firstResultAt !== null,
  }
  for (const setting of changed) {
    const why = whyFixed(setting, progress)
    if (!why) continue
    if (setting === 'slots' || setting === 'stages') throw new Refusal('scrim_has_one_lobby').at(setting)
    throw new Refusal('setting_is_fixed', { why }).at(setting)
  }
}

function refuseConflict([conflict]: Iterable<[path: (string | number)[], fault: Words]>): void {
  if (!conflict) return
  const [path, fault] = conflict
  throw new Refusal('invalid_input', { fault }).at(path.join('.'))
}

/** Whether the latest drawn stage becomes the last one, or stops being it. Only then does it change: in who advances. */
function changesWhatIsLast({ stagesBefore, stagesAfter }: Revision): boolean {
  const drawn = stagesBefore.filter(isDrawn).length
  return (stagesBefore.length === drawn) !== (stagesAfter.length === drawn)
}

function requireDrawnStagesKept(revision: Revision): void {
  const { stagesBefore, stagesAfter } = revision
  const drawn = stageColumns(stagesBefore).filter((_, index) => isDrawn(stagesBefore[index]))
  for (const [index, stage] of drawn.entries()) {
    const planned = stagesAfter[index]
    const skipsAhead = stage.byes.some((bye) => bye.stage > drawn.length)
    const losesTarget = stage.byes.some((bye) => bye.stage > stagesAfter.length)
    if (planned && skipsAhead && (losesTarget || stagesAfter.length > stagesBefore.length)) {
      throw new Refusal('byes_devalued', { stage: shownStageName(stage.name) }).at('stages')
    }
    const mayChangeExit = index === drawn.length - 1 && changesWhatIsLast(revision)
    const allowed = mayChangeExit ? { ...stage, advancePerGroup: planned?.advancePerGroup } : stage
    if (!isDeepStrictEqual(planned, allowed)) {
      throw new Refusal('stage_is_fixed', { why: whyStageIsFixed(stage) }).at(`stages.${index}.name`)
    }
  }
}

/** A drawn stage counts with the teams that it got, and is not judged again. */
function requireSoundPlan(revision: Revision): void {
  const { before, after, stagesBefore, stagesAfter } = revision
  const reshapes = changesAny(revision, 'stages', 'lobbySize', 'wildCardSlots', 'wildCardStage')
  const resizes = revision.changed.has('slots') && !before.drawnAt
  if (before.publishedAt && !reshapes && !resizes) return
  const stages = stagesAfter.map((stage, index) => ({ ...stage, drawnTeams: stagesBefore[index]?.drawnTeams }))
  const settled = stagesBefore.filter(isDrawn).length - (changesWhatIsLast(revision) ? 1 : 0)
  refuseConflict(findPlanFaults({ ...after, stages }, settled))
}

/** Another last stage shares other ranks, and so can take money from a place though no prize goes down. */
function worsenedSplit(revision: Revision): [field: string, why: Words] | undefined {
  const { before, after } = prizeTermsOf(revision)
  const poorer = findPoorerPlace(before, after, after.teams)
  if (!poorer) return undefined
  const { place } = poorer
  const why = msg(
    'Players have entered, so what {ordinal} place wins cannot go down from {before} to {after}. Keep the format of the last stage, or raise the prizes',
    { ordinal: ordinal(place), before: formatMoney(poorer.before), after: formatMoney(poorer.after) },
  )
  return [`stages.${revision.stagesAfter.length - 1}.format`, why]
}

/** Any entry binds the terms, even a hold that has lapsed, since its payment may still come. */
async function requireTermsKept(ctx: Context, tx: Tx, revision: Revision): Promise<void> {
  const { before, after } = revision
  if (!before.publishedAt) return
  const worse = worsened(before, after) ?? worsenedSplit(revision)
  if (worse) {
    const [field, why] = worse
    const entryCount = await tx.$count(entries, eq(entries.tournamentId, before.id))
    if (entryCount > 0) throw new Refusal('terms_worse', { why }).at(field)
  }
  for (const fee of ['entryFee', 'wildCardFee'] as const) {
    if (before[fee] === 0) await checkMayCharge({ ...ctx, db: tx }, after, after[fee])
  }
}

async function requireSeatsKept(ctx: Context, tx: Tx, { after }: Revision): Promise<void> {
  const seats = await countSeats(tx, [after.id], ctx.clock())
  const { slotsTaken = 0, wildCardsTaken = 0 } = seats.get(after.id) ?? {}
  if (after.slots < slotsTaken) throw new Refusal('plan_too_small', { count: slotsTaken }).at('slots')
  if (after.wildCardSlots < wildCardsTaken) {
    throw new Refusal('plan_too_small_for_wild_cards', { count: wildCardsTaken }).at('wildCardSlots')
  }
}

async function requireWildCardsKept(tx: Tx, { before, after, stagesBefore, stagesAfter }: Revision): Promise<void> {
  const wildCards = await entriesWhere(tx, before.id, and(ENTRY_FILTERS.wild_card, ne(entries.status, 'withdrawn')))
  if (wildCards.length === 0) return
  if (after.wildCardStage !== before.wildCardStage) throw new Refusal('wild_cards_moved').at('wildCardSlots')
  if (after.wildCardFee > before.wildCardFee) {
    const why = msg('Players have entered, so the wild-card fee cannot go up')
    throw new Refusal('terms_worse', { why }).at('wildCardFee')
  }
  const stillToJoin = wildCards.some(
    ({ status, entersAt }) => status !== 'lapsed' && !isDrawn(stagesBefore[entersAt - 1]),
  )
  if (stillToJoin && stagesAfter.length > stagesBefore.length) throw new Refusal('wild_cards_devalued').at('stages')
}

async function requireInvitationsKept(tx: Tx, { before, stagesBefore, stagesAfter }: Revision): Promise<void> {
  const toCome = stagesBefore.slice(1).filter((stage) => !isDrawn(stage))
  for (const { position, name } of toCome) {
    const invited = await entriesWhere(tx, before.id, invitedTo(position))
    const plannedSeats = stagesAfter[position - 1]?.invitedSlots ?? 0
    if (invited.length > plannedSeats) {
      throw new Refusal('plan_too_small_for_invited', { stage: shownStageName(name), position, count: invited.length })
    }
  }
}

/** An invited team's line-up may be longer than the tournament allows. */
async function requireSubstitutesKept(tx: Tx, { before, after }: Revision): Promise<void> {
  if (after.substitutes >= before.substitutes) return
  const [longest] = await tx
    .select({ name: entries.name, substitutes: count() })
    .from(lineups)
    .innerJoin(entries, eq(entries.id, lineups.entryId))
    .where(
      and(eq(lineups.tournamentId, before.id), eq(lineups.substitute, true), stillEntered, not(ENTRY_FILTERS.invited)),
    )
    .groupBy(entries.id)
    .orderBy(desc(count()))
    .limit(1)
  if (!longest || longest.substitutes <= after.substitutes) return
  throw new Refusal('substitutes_in_use', longest).at('substitutes')
}

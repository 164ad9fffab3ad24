import { eq } from 'drizzle-orm'
import type { Amendment } from '#contract/amendments.ts'
import { Refusal } from '#contract/refusals.ts'
import type { TournamentInput } from '#contract/tournament-input.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockSeries } from '#hosting/series/index.ts'
import {
  getTournament,
  invalidatePages,
  lockTournament,
  saveStages,
  stagesOf,
  type Tournament,
  tournaments,
} from '#hosting/tournaments/index.ts'
import { replaceImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { rehearse, type Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { sentences } from '#rules/sentences.ts'
import { announce, describeAudience, followWithOpening, type Outcome } from './announce.ts'
import { checkRevision } from './checks.ts'
import { describePrivateChanges, describePublicChanges } from './describe.ts'
import { followWithCheckIn } from './follow-check-in.ts'
import { followWithEntries } from './follow-entries.ts'
import { followWithMatches } from './follow-matches.ts'
import { followWithPaidEntry } from './follow-paid-entry.ts'
import { followWithRefunds } from './follow-refunds.ts'
import { followWithLobby } from './follow-scrim.ts'
import { type Revision, reviseFields, reviseWhole } from './revision.ts'

/** The one way in which a tournament's settings change. `precondition` may refuse the tournament as it stands. */
export function amendTournament(
  ctx: Context,
  id: Id<'tournament'>,
  amendment: Amendment,
  precondition?: (before: Tournament) => void,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { before, stages } = await lockForAmendment(tx, id)
    precondition?.(before)
    const revision = reviseFields(before, stages, amendment)
    const outcome = await applyRevision(ctx, tx, revision, amendment.moveMatches)
    if (outcome) await announce(ctx, tx, revision, outcome)
  })
}

/** What the amendment would change, and what would follow. Nothing where all is so already. */
export function previewAmendment(ctx: Context, id: Id<'tournament'>, amendment: Amendment): Promise<Words[]> {
  return rehearse(ctx.db, async (tx) => {
    const { before, stages } = await lockForAmendment(tx, id)
    const revision = reviseFields(before, stages, amendment)
    const outcome = await applyRevision(ctx, tx, revision, amendment.moveMatches)
    if (!outcome) return []
    const audience = await describeAudience(ctx, tx, revision, outcome)
    return [...outcome.publicChanges, ...outcome.privateChanges, ...outcome.consequences, ...audience]
  })
}

export function replaceDraft(ctx: Context, id: Id<'tournament'>, input: TournamentInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { before, stages } = await lockForAmendment(tx, id)
    if (before.publishedAt) throw new Refusal('already_published')
    await applyRevision(ctx, tx, reviseWhole(before, stages, input))
  })
}

/** A scrim's steps are taken under the lock of its series, and none may be taken by a time that has just moved. */
async function lockForAmendment(tx: Tx, id: Id<'tournament'>) {
  const { seriesId } = await getTournament(tx, id)
  if (seriesId) await lockSeries(tx, seriesId)
  const before = await lockTournament(tx, id)
  const stages = await stagesOf(tx, id)
  return { before, stages }
}

/** Saves it with all that follows from it, and logs it. Gives nothing where it changes nothing. */
async function applyRevision(
  ctx: Context,
  tx: Tx,
  revision: Revision,
  moveMatches = false,
): Promise<Outcome | undefined> {
  const { before, after, changed } = revision
  const { id, ...columns } = after
  await checkRevision(ctx, tx, revision)
  // Also where nothing counts as changed, such as a preset with the same points, or prizes in another order.
  await tx.update(tournaments).set(columns).where(eq(tournaments.id, id))
  if (changed.size === 0) return undefined
  await replaceImage(ctx, tx, 'bannerUrl', before.bannerUrl, after.bannerUrl)
  if (changed.has('stages')) await saveStages(tx, id, revision.stagesAfter)
  // This also drops the tournament's cached tables, and has its passes load again.
  await invalidatePages(ctx, tx, id, 'schedule')

  const publicChanges = describePublicChanges(revision)
  const privateChanges = describePrivateChanges(revision)
  if (!before.publishedAt) {
    await logChange(ctx, tx, before, msg('Edited the draft of {tournament}', { tournament: after.name }))
    return { publicChanges: [], privateChanges: [...publicChanges, ...privateChanges], consequences: [] }
  }

  const matches = await followWithMatches(ctx, tx, revision, moveMatches)
  await followWithLobby(tx, revision, matches.lastStart)
  const checkIn = await followWithCheckIn(ctx, tx, revision)
  const entries = await followWithEntries(ctx, tx, revision)
  const refunds = await followWithRefunds(ctx, tx, revision)
  await followWithOpening(ctx, tx, revision)
  publicChanges.push(...matches.changes, ...checkIn.changes, ...refunds.changes)
  const consequences = [...matches.consequences, ...checkIn.consequences, ...entries, ...refunds.consequences]
  consequences.push(...(await followWithPaidEntry(tx, revision)))
  const changes = sentences([...publicChanges, ...privateChanges])
  await logChange(ctx, tx, before, msg('Edited {tournament}. {changes}', { tournament: before.name, changes }))
  return { publicChanges, privateChanges, consequences, offer: refunds.offer }
}

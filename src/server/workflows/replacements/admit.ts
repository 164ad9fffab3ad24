import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  checkLateEntry,
  confirmLateEntry,
  type Entry,
  isPaidEntry,
  notifyEntrants,
  personNamedBy,
  requireFreeSeat,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { restoreKeptPayment } from '#money/payments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { invalidatePagesOfEntry, slotOffers } from '#play/groups/index.ts'
import { isRuledOut } from '#play/results/index.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { detailsPath } from '#rules/paths.ts'
import { feeFor } from '#rules/terms.ts'

/** Refuses an entry without a confirmed seat that cannot be given one. */
export async function checkAdmission(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry): Promise<void> {
  const { name, status, exit } = entry
  const wasMadeToLeave = status === 'withdrawn' && exit !== null
  if (status !== 'waitlisted' && status !== 'held' && !wasMadeToLeave) throw new Refusal('left_by_choice', { name })
  if (await isRuledOut(tx, entry.id)) throw new Refusal('draw_has_disqualified', { name })
  await checkLateEntry(ctx, tx, tournament, entry)
  if (status !== 'held') await requireFreeSeat(ctx, tx, tournament, entry)
}

/** `entry` is as it stood before. */
function tellOfAdmission(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry): Promise<void> {
  const text =
    entry.status === 'withdrawn'
      ? msg('The organizer has taken {team} back into {tournament}', { team: entry.name, tournament: tournament.name })
      : msg(
          'The organizer has called {team} in from the waiting list of {tournament}. If it cannot play, withdraw it',
          { team: entry.name, tournament: tournament.name },
        )
  const subject = msg('{team} has a slot in {tournament}', { team: entry.name, tournament: tournament.name })
  return notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', subject, text, path: detailsPath(tournament.id) }))
}

/** Confirms an entry that is waiting or was made to leave. Where a fee is due and not paid, that goes on the record. */
export async function admit(ctx: Context, tx: Tx, tournament: Tournament, given: Entry) {
  await checkAdmission(ctx, tx, tournament, given)
  await tx.delete(slotOffers).where(eq(slotOffers.entryId, given.id))
  const kept = await restoreKeptPayment(tx, given.id)
  const isFree = !kept && isPaidEntry(tournament, given)
  const entry = await confirmLateEntry(ctx, tx, tournament, given, { isFree })
  // Its name was taken while it was away, and the tables of earlier stages show the new one too.
  if (entry.name !== given.name) await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
  await tellOfAdmission(ctx, tx, tournament, given)

  const effects: Words[] = []
  if (kept)
    effects.push(
      msg('The {amount} that {team} paid counts for its slot again', {
        amount: formatMoney(kept.amount),
        team: entry.name,
      }),
    )
  if (isFree) {
    const fee = formatMoney(feeFor(tournament, entry.wildCard))
    effects.push(msg('{team} is admitted without the fee of {fee}, and the log says so', { team: entry.name, fee }))
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Admitted {team} without the fee of {fee}', { team: entry.name, fee }),
      personNamedBy(entry),
    )
  }
  return { entry, effects }
}

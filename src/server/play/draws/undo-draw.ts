import { and, eq, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { entries, lineups, notifyLineups, offerAndCountFreeSeats } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import {
  invalidatePages,
  markUndrawn,
  reachMilestone,
  type Stage,
  type Tournament,
} from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { checkInHasOpened } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { consolePath, matchesPath } from '#rules/paths.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { requireDisputesAnswered } from '../disputes/index.ts'
import { groups, listSlots, lobbyHolders, markAdvanced, slots, stillInSlot } from '../groups/index.ts'
import { beginScheduleChange, matches, matchesOf } from '../matches/index.ts'

/** Reopens the stage before. Undoing the first stage's draw lets registration follow its dates again. */
export function undoDraw(ctx: Context, stageId: Id<'stage'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { stage, stages, tournament } = await beginScheduleChange(ctx, tx, stageId)
    const scheduled = await matchesOf(tx, { stageId })
    if (scheduled.some(({ hasResult }) => hasResult))
      throw new Refusal('undo_after_result', { stage: shownStageName(stage.name) })
    await requireDisputesAnswered(tx, tournament.id)
    const placed = await listSlots(tx, { tournamentId: tournament.id, stageId })
    const disqualified = placed.find(({ status }) => status === 'disqualified')
    if (disqualified) throw new Refusal('draw_has_disqualified', { name: disqualified.name })
    const referees = await lobbyHolders(tx, eq(groups.stageId, stageId), ctx.actorId)
    for (const table of [matches, slots, groups]) await tx.delete(table).where(eq(table.stageId, stageId))
    await markUndrawn(tx, stage)
    const previous = stages[stage.position - 2]
    if (previous) await reopenStage(tx, previous, ctx.clock())
    // Nobody could check in while the draw stood, so nobody may lose a seat and a fee for not having done it.
    else if (checkInHasOpened(tournament, ctx.clock()))
      await reachMilestone(tx, tournament.id, 'noShowsReleasedAt', ctx.clock())
    if (!previous) {
      // With no result left, nobody has had a turn, so the players of those who left may enter again.
      const ofLeavers = inArray(lineups.entryId, withdrawnIds(tx, tournament.id))
      await tx.update(lineups).set({ active: false }).where(ofLeavers)
      await offerAndCountFreeSeats(ctx, tx, { ...tournament, drawnAt: null })
    }
    await invalidatePages(ctx, tx, tournament.id, 'standings')
    const news = {
      kind: 'draw',
      text: msg('{tournament}: {stage} will be drawn again', {
        tournament: tournament.name,
        stage: shownStageName(stage.name),
      }),
      path: matchesPath(tournament.id),
    } as const
    await notifyLineups(ctx, tx, new Map(placed.map(({ entryId }) => [entryId, news])))
    await notify(ctx, tx, referees, {
      kind: 'staff',
      text: describeLostLobbies(tournament, shownStageName(stage.name)),
      path: consolePath(tournament.id),
    })
    await logChange(ctx, tx, tournament, msg('Undid the draw of {stage}', { stage: shownStageName(stage.name) }))
  })
}

function describeLostLobbies({ name: tournament, headToHead }: Tournament, stage: Words): Words {
  return headToHead
    ? msg('{tournament}: {stage} will be drawn again, so you no longer have groups of your own in it', {
        tournament,
        stage,
      })
    : msg('{tournament}: {stage} will be drawn again, so you no longer have lobbies of your own in it', {
        tournament,
        stage,
      })
}

function withdrawnIds(tx: Tx, tournamentId: Id<'tournament'>) {
  const withdrawn = and(eq(entries.tournamentId, tournamentId), eq(entries.status, 'withdrawn'))
  return tx.select({ id: entries.id }).from(entries).where(withdrawn)
}

/** A qualifier that has since left is passed over when the stage is drawn again. */
async function reopenStage(tx: Tx, { id: stageId, tournamentId }: Stage, now: Date): Promise<void> {
  await markAdvanced(tx, { stageId }, [])
  const hasWithdrawn = inArray(slots.entryId, withdrawnIds(tx, tournamentId))
  await tx
    .update(slots)
    .set({ leftAt: now })
    .where(and(eq(slots.stageId, stageId), stillInSlot, hasWithdrawn))
}

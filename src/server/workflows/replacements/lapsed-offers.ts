import { and, eq, ne } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import { staffIds } from '#hosting/organizations/index.ts'
import { invalidatePages, isDrawnAt, isOver, lockStage, lockTournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import { followDuels } from '#play/brackets/index.ts'
import { groups, slotOffers } from '#play/groups/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { lobbyPath } from '#rules/paths.ts'
import { slotName } from '#rules/rotation.ts'
import { shownGroupName } from '#rules/shown-names.ts'

/** An offer that is taken is deleted, so these ran out, were given up, or were ended by the staff. */
function lapsedOffers(db: Db, tournamentId?: Id<'tournament'>) {
  return db
    .select({
      entryId: entries.id,
      tournamentId: entries.tournamentId,
      exit: entries.exit,
      slot: slotOffers.slot,
      pool: slotOffers.pool,
      groupId: slotOffers.groupId,
      group: groups.name,
      stageId: groups.stageId,
    })
    .from(slotOffers)
    .innerJoin(entries, eq(entries.id, slotOffers.entryId))
    .innerJoin(groups, eq(groups.id, slotOffers.groupId))
    .where(and(ne(entries.status, 'held'), tournamentId ? eq(entries.tournamentId, tournamentId) : undefined))
}

/** Nobody is offered the slot next unless the staff pick them, and they have other lobbies to look after. */
export const tellOfLapsedOffers: Task = {
  name: 'lapsed offers',
  due: ({ db }) => lapsedOffers(db),
  async run(ctx) {
    const due = await lapsedOffers(ctx.db)
    for (const id of new Set(due.map(({ tournamentId }) => tournamentId))) {
      await ctx.db.transact(async (tx) => {
        const tournament = await lockTournament(tx, id)
        const isTooLate = isOver(tournament) || (await isDrawnAt(tx, tournament, 2))
        const admins = await staffIds(tx, tournament.organizationId)
        for (const { entryId, exit, slot, pool, groupId, group, stageId } of await lapsedOffers(tx, id)) {
          await tx.delete(slotOffers).where(eq(slotOffers.entryId, entryId))
          if (isTooLate) continue
          // A duel may have waited for it.
          await followDuels(ctx, tx, await lockStage(tx, stageId, tournament), [groupId])
          await invalidatePages(ctx, tx, id, 'schedule', [groupId])
          if (exit) continue
          const text = msg(
            '{tournament}: the team that was offered {slot} of {group} did not pay, so it is free again',
            { tournament: tournament.name, slot: slotName({ slot, pool }), group: shownGroupName(group) },
          )
          await notify(ctx, tx, admins, { kind: 'staff', text, path: lobbyPath(id, groupId) })
        }
      })
    }
  },
}

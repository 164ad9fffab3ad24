import { and, eq, inArray } from 'drizzle-orm'
import { entries, entriesWhere, notifyEntrants } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { isTitle, placements } from '#play/placements/index.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'

/** For a finish, once its placements are stored. Where first place has a prize, the news of that prize tells them instead. */
export async function tellChampions(ctx: Context, tx: Tx, { id, name, prizePool }: Tournament): Promise<void> {
  if (prizePool.some(({ rank, amount }) => rank === 1 && amount > 0)) return
  const championIds = tx
    .select({ id: placements.entryId })
    .from(placements)
    .where(and(eq(placements.tournamentId, id), isTitle))
  const champions = await entriesWhere(tx, id, inArray(entries.id, championIds))
  await notifyEntrants(ctx, tx, champions, (entry) => ({
    kind: 'result',
    text:
      champions.length > 1
        ? msg('{entry} shares first place in {tournament}', { entry: entry.name, tournament: name })
        : msg('{entry} won {tournament}', { entry: entry.name, tournament: name }),
    path: tournamentPath(id),
  }))
}

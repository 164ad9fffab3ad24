import { and, eq, sql } from 'drizzle-orm'
import type { Stage, Tournament } from '#hosting/tournaments/index.ts'
import type { Tx } from '#platform/db/db.ts'
import { arrayOf } from '#platform/db/rows.ts'
import { slots } from '#play/groups/index.ts'
import { outcomesOf } from '#play/results/index.ts'

/** A bracket is one group of any size, which is too much to rank again for each career that lists it. */
export async function storeFinalRanks(tx: Tx, tournament: Tournament, stages: Stage[]): Promise<void> {
  if (!tournament.headToHead) return
  await tx.update(slots).set({ finalRank: null, finalRankOutOf: null }).where(eq(slots.tournamentId, tournament.id))
  for (const stage of stages) {
    const tables = await outcomesOf(tx, tournament, stage)
    const ranks = tables.flatMap(({ rows }) => rows.map(({ entryId, rank }) => ({ entryId, rank, outOf: rows.length })))
    const ranked = sql`
      unnest(${arrayOf(ranks, 'entryId')}::uuid[], ${arrayOf(ranks, 'rank')}::int[], ${arrayOf(ranks, 'outOf')}::int[])
        as ranked (entry_id, rank, out_of)`
    await tx
      .update(slots)
      .set({ finalRank: sql`ranked.rank`, finalRankOutOf: sql`ranked.out_of` })
      .from(ranked)
      .where(and(eq(slots.stageId, stage.id), eq(slots.entryId, sql`ranked.entry_id`)))
  }
}

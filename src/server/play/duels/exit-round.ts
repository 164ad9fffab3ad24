import { and, eq } from 'drizzle-orm'
import type { Entry } from '#hosting/entries/index.ts'
import { stagesOf } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { inPlayOrder, isDecided, winnerOf } from '#rules/duels/duel.ts'
import { roundName } from '#rules/duels/rounds.ts'
import { isElimination } from '#rules/formats/names.ts'
import type { Words } from '#rules/messages.ts'
import { duels, duelsWhere, playedBy } from '../brackets/index.ts'

/** The name of the round that put an entry out of a tournament's last stage. From an earlier one a loser may still advance. */
export async function findExitRound(db: Db, { id, tournamentId }: Entry): Promise<Words | undefined> {
  const stages = await stagesOf(db, tournamentId)
  const stage = stages.at(-1)
  if (!stage || !isElimination(stage)) return undefined
  const own = await duelsWhere(db, and(eq(duels.stageId, stage.id), playedBy([id])))
  const last = inPlayOrder(own).at(-1)
  if (!last || !isDecided(last)) return undefined
  return winnerOf(last) === last.entryIds.indexOf(id) ? undefined : roundName(stage, last)
}

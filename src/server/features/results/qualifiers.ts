import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { aboveTheCut, computeStandings } from '#rules/standings.ts'
import { listGroups, slotList } from '../groups/index.ts'
import { matchesOf } from '../matches/index.ts'
import type { Stage, Tournament } from '../tournaments/index.ts'
import { playedMatches } from './queries.ts'

/** Refuses unless every group of the stage has played, and no match is waiting for its result. */
export async function requireFinished(db: Db, stage: Stage): Promise<void> {
  const byGroup = groupBy(await matchesOf(db, { stageId: stage.id }), (match) => match.groupId)
  const groups = await listGroups(db, { tournamentId: stage.tournamentId, stageId: stage.id })
  const waiting = groups.find(({ id }) => !byGroup.get(id)?.every((match) => match.hasResult))
  if (waiting) throw new Refusal('stage_unfinished', { group: waiting.name, stage: stage.name })
}

/** Who goes on from each group of a stage, or from one. `entryIds` is missing where a tie straddles the cut. */
export async function qualifiersOf(db: Db, tournament: Tournament, stage: Stage, groupId?: Id<'group'>) {
  const scope = { tournamentId: tournament.id, stageId: stage.id, groupId }
  const contenders = groupBy(await slotList(db, scope), (slot) => slot.groupId)
  const played = groupBy(await playedMatches(db, scope), (match) => match.groupId)
  return (await listGroups(db, scope)).map(({ id, name }) => {
    const results = (played.get(id) ?? []).map((match) => match.finishes)
    const rows = computeStandings(contenders.get(id) ?? [], results, tournament.scoring)
    return { group: name, entryIds: aboveTheCut(rows, stage.advancePerGroup ?? 0)?.map((row) => row.entryId) }
  })
}

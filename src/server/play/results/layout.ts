import { notFound } from '#contract/not-found.ts'
import { getPublishedTournament, stagesOf } from '#hosting/tournaments/index.ts'
import { oncePerSite } from '#platform/context.ts'
import { type Db, inSnapshot } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { isDrawn } from '#rules/stages.ts'
import { keptReads, listGroups } from '../groups/index.ts'
import { getMatch } from '../matches/index.ts'

export interface Scope {
  stageId?: Id<'stage'>
  groupId?: Id<'group'>
  matchId?: Id<'match'>
}

/** In groups, and a tournament counts for several. */
const KEPT = { name: 'layout', most: 20_000, sizeOf: ({ groups }: Layout) => 10 + groups.size }

export type Layout = Awaited<ReturnType<typeof readLayout>>

/** What no change to a group alters: a published tournament's scoring, its stages, and its groups or just one. */
export async function readLayout(db: Db, tournamentId: Id<'tournament'>, groupId?: Id<'group'>) {
  const { scoring } = await getPublishedTournament(db, tournamentId)
  const stages = await stagesOf(db, tournamentId)
  const groups = await listGroups(db, { tournamentId, groupId })
  return { tournamentId, scoring, stages, groups: new Map(groups.map((group) => [group.id, group])) }
}

export const keptLayouts = oncePerSite((ctx) => {
  const kept = keptReads<Layout>(ctx, KEPT)
  return (tournamentId: Id<'tournament'>) =>
    kept.get(tournamentId, { tournamentId, groups: 'none' }, () =>
      inSnapshot(ctx.db, (db) => readLayout(db, tournamentId)),
    )
})

/** Fills in the parents of the narrowest id given, and checks that every id given agrees with them. */
export async function resolveScope(db: Db, { tournamentId, stages, groups }: Layout, asked: Scope) {
  const match = asked.matchId ? await getMatch(db, asked.matchId, tournamentId) : undefined
  const groupId = asked.groupId ?? match?.groupId
  const group = groupId ? groups.get(groupId) : undefined
  const stageId = asked.stageId ?? group?.stageId
  const stage = stages.findLast((stage) => (stageId ? stage.id === stageId : isDrawn(stage)))

  if (groupId && !group) throw notFound('group')
  if (stageId && !stage) throw notFound('stage')
  if (group && group.stageId !== stageId) throw notFound('group in that stage')
  if (match && match.groupId !== groupId) throw notFound('match in that group')
  return { stage, groupId }
}

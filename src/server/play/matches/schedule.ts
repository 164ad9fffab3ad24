import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { invalidatePages, type LockedStage, lockStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy, onlyRow } from '#platform/db/rows.ts'
import { matchName } from '#rules/draw.ts'
import type { Id } from '#rules/ids.ts'
import { combinations } from '#rules/rotation.ts'
import { findOverlap, isUnplayed } from '#rules/schedule.ts'
import { getGroup } from '../groups/index.ts'
import { getMatch, type Match, matchesOf } from './queries.ts'
import { matches } from './tables.ts'

export type MatchInput = Parsed<'POST /groups/:id/matches', 'body'>

/** Locks the tournament for a change to a stage's schedule, which ends when the next stage is drawn. */
export async function openSchedule(ctx: Context, tx: Tx, stageId: Id<'stage'>): Promise<LockedStage> {
  return openLockedSchedule(ctx, tx, await lockStage(tx, stageId))
}

/** The same, for a caller who holds the lock. */
export async function openLockedSchedule(ctx: Context, tx: Tx, locked: LockedStage): Promise<LockedStage> {
  if (locked.closed) throw new Refusal('stage_closed', { stage: locked.stage.name })
  await invalidatePages(ctx, tx, locked.tournament.id, 'schedule')
  return locked
}

/** Opens a match's schedule, and gives the match as it stands under the lock. */
export async function openMatch(ctx: Context, tx: Tx, id: Id<'match'>) {
  const locked = await openSchedule(ctx, tx, (await getMatch(tx, id)).stageId)
  return { ...locked, match: await getMatch(tx, id) }
}

/** "Q01 of Group 07" */
export const titleOf = async (db: Db, { name, groupId }: Match) => `${name} of ${(await getGroup(db, groupId)).name}`

/** A match that has its result is over, however long it was given. */
export async function refuseOverlap(tx: Tx, owner: Parameters<typeof matchesOf>[1]): Promise<void> {
  for (const [groupId, own] of groupBy((await matchesOf(tx, owner)).filter(isUnplayed), (match) => match.groupId)) {
    const [first, second] = findOverlap(own) ?? []
    if (!first || !second) continue
    const group = (await getGroup(tx, groupId)).name
    throw new Refusal('matches_overlap', { group, first: first.name, second: second.name })
  }
}

/** Nothing where the stage has no pools, or all its teams fit one lobby. */
export function rotationOf({
  stage: { pools, poolsPerMatch, drawnTeams },
  tournament,
}: Pick<LockedStage, 'stage' | 'tournament'>) {
  return pools && poolsPerMatch && (drawnTeams ?? 0) > tournament.lobbySize ? { pools, poolsPerMatch } : undefined
}

/** The pools that were asked for, if they make a lobby, or else those that have met least. */
export function poolsFor(locked: LockedStage, others: Match[], asked?: number[]): number[] | null {
  const rotating = rotationOf(locked)
  const lobbies = rotating ? combinations(rotating.pools, rotating.poolsPerMatch) : []
  const times = (lobby: number[]) =>
    others.filter((match) => !match.voidedBecause && match.pools?.join() === lobby.join()).length
  if (!asked) return lobbies.sort((a, b) => times(a) - times(b))[0] ?? null
  const lobby = lobbies.find((pools) => pools.join() === asked.toSorted().join())
  if (lobby) return lobby
  const fault = rotating
    ? `A match is played by ${rotating.poolsPerMatch} of the ${rotating.pools} pools`
    : 'This stage has no pools'
  throw new Refusal('invalid_input', { fault }).at('pools')
}

/** Adds a match to an open schedule. Null pools are the whole group's. */
export async function insertMatch(
  tx: Tx,
  locked: LockedStage,
  groupId: Id<'group'>,
  input: Omit<MatchInput, 'pools'> & Partial<Pick<Match, 'pools' | 'replayOf'>>,
): Promise<Match> {
  const { stage, stages } = locked
  const others = await matchesOf(tx, { groupId })
  const nameAt = (position: number) => matchName(stage.name, stages.length, position)
  let position = others.length + 1
  while (others.some(({ name }) => name === nameAt(position))) position++
  const pools = input.pools === null ? null : poolsFor(locked, others, input.pools)
  const values = { ...input, name: input.name || nameAt(position), pools, groupId, stageId: stage.id }
  return onlyRow(
    await tx
      .insert(matches)
      .values({ ...values, tournamentId: stage.tournamentId })
      .returning(),
  )
}

import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy, onlyRow } from '#platform/db/rows.ts'
import { matchName } from '#rules/draw.ts'
import type { Id } from '#rules/ids.ts'
import { combinations } from '#rules/rotation.ts'
import { findOverlap, isUnplayed } from '#rules/schedule.ts'
import { localTime } from '#rules/words.ts'
import { getGroup } from '../groups/index.ts'
import { logChange } from '../organizations/index.ts'
import { announce, type LockedStage, lockStage } from '../tournaments/index.ts'
import { tellLobby } from './alerts.ts'
import { getMatch, type Match, matchesOf } from './queries.ts'
import { matches } from './tables.ts'

type MatchInput = Parsed<'POST /groups/:id/matches', 'body'>

/** Locks the tournament for a change to a stage's schedule, which ends when the next stage is drawn. */
export async function openSchedule(ctx: Context, tx: Tx, stageId: Id<'stage'>): Promise<LockedStage> {
  return openLockedSchedule(ctx, tx, await lockStage(tx, stageId))
}

/** The same, for a caller who holds the lock. */
export async function openLockedSchedule(ctx: Context, tx: Tx, locked: LockedStage): Promise<LockedStage> {
  if (locked.closed) throw new Refusal('stage_closed', { stage: locked.stage.name })
  await announce(ctx, tx, locked.tournament.id, 'schedule')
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
function poolsFor(locked: LockedStage, others: Match[], asked?: number[]): number[] | null {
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

export function scheduleMatch(ctx: Context, groupId: Id<'group'>, input: MatchInput): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const locked = await openSchedule(ctx, tx, (await getGroup(tx, groupId)).stageId)
    const match = await insertMatch(tx, locked, groupId, input)
    await refuseOverlap(tx, { groupId })
    const { name, timeZone } = locked.tournament
    const text = `${name}: ${match.name} starts on ${localTime(match.startsAt, timeZone)}, on ${match.map}`
    if (match.startsAt > ctx.clock()) await tellLobby(ctx, tx, match, () => ({ kind: 'schedule', text }))
    await logChange(ctx, tx, locked.tournament, `Scheduled ${await titleOf(tx, match)}`)
    return match
  })
}

export function rescheduleMatch(ctx: Context, id: Id<'match'>, input: MatchInput): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const { match, ...locked } = await openMatch(ctx, tx, id)
    const { name, startsAt, releaseAt, hasResult, groupId } = match
    // A release time of its own moves with the start, or putting a match off would hand its room out hours early.
    const shifted = releaseAt && new Date(releaseAt.getTime() + input.startsAt.getTime() - startsAt.getTime())
    // The order of play decides the "last match" tie-break.
    if (hasResult) await announce(ctx, tx, match.tournamentId, 'standings')
    const pools = input.pools ? poolsFor(locked, [], input.pools) : match.pools
    if (hasResult && pools?.join() !== match.pools?.join()) throw new Refusal('draw_played', { what: name }).at('pools')
    const changes = { ...input, name: input.name || name, releaseAt: shifted, pools }
    const changed = onlyRow(await tx.update(matches).set(changes).where(eq(matches.id, id)).returning())
    await refuseOverlap(tx, { groupId })
    if (isUnplayed(changed) && (changed.startsAt.getTime() !== startsAt.getTime() || changed.map !== match.map)) {
      const { name: title, timeZone } = locked.tournament
      const text = `${title}, ${changed.name} now starts on ${localTime(changed.startsAt, timeZone)}, on ${changed.map}`
      await tellLobby(ctx, tx, changed, () => ({ kind: 'schedule', subject: `A change of schedule in ${title}`, text }))
    }
    await logChange(ctx, tx, locked.tournament, `Edited ${await titleOf(tx, changed)}`)
    return changed
  })
}

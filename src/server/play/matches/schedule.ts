import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { invalidatePages, type LockedStage, lockStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy, onlyRow } from '#platform/db/rows.ts'
import { matchName } from '#rules/draw.ts'
import type { Pairing } from '#rules/formats/stage-format.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { findOverlap, isUnplayed } from '#rules/schedule.ts'
import { shownGroupName, shownMatchName, shownStageName } from '#rules/shown-names.ts'
import { getGroup } from '../groups/index.ts'
import { lobbyFormatOf } from './lobby-format.ts'
import { setParticipants } from './participants.ts'
import { getMatch, type Match, matchesOf } from './queries.ts'
import { matches } from './tables.ts'

export type MatchInput = Parsed<'POST /groups/:id/matches', 'body'>

function refuseIfClosed(locked: LockedStage): LockedStage {
  if (locked.closed) throw new Refusal('stage_closed', { stage: shownStageName(locked.stage.name) })
  return locked
}

/** Locks the tournament, and refuses once the next stage is drawn. The caller tells the pages of its groups. */
export async function lockOpenStage(tx: Tx, stageId: Id<'stage'>): Promise<LockedStage> {
  return refuseIfClosed(await lockStage(tx, stageId))
}

/** The same, and has open pages reload the schedule: of these groups, or else of all. */
export async function beginScheduleChange(ctx: Context, tx: Tx, stageId: Id<'stage'>, groupIds?: Id<'group'>[]) {
  return beginLockedScheduleChange(ctx, tx, await lockStage(tx, stageId), groupIds)
}

/** The same, for a caller who holds the lock. */
export async function beginLockedScheduleChange(ctx: Context, tx: Tx, locked: LockedStage, groupIds?: Id<'group'>[]) {
  refuseIfClosed(locked)
  await invalidatePages(ctx, tx, locked.tournament.id, 'schedule', groupIds)
  return locked
}

/** The same for a change to one match, or only to its room. Gives the match as it stands under the lock. */
export async function beginMatchChange(ctx: Context, tx: Tx, id: Id<'match'>, what: 'schedule' | 'room' = 'schedule') {
  const { stageId, groupId } = await getMatch(tx, id)
  const locked = await lockOpenStage(tx, stageId)
  await invalidatePages(ctx, tx, locked.tournament.id, what, [groupId])
  const match = await getMatch(tx, id)
  return { ...locked, match }
}

/** "Q01 of Group 07", from the stored names. */
export function titleInGroup(match: string, group: string): Words {
  return msg('{match} of {group}', { match: shownMatchName(match), group: shownGroupName(group) })
}

export async function matchTitle(db: Db, { name, groupId }: Match): Promise<Words> {
  const group = await getGroup(db, groupId)
  return titleInGroup(name, group.name)
}

/** A match that has its result is over, however long it was given. */
export async function refuseOverlap(tx: Tx, owner: Parameters<typeof matchesOf>[1]): Promise<void> {
  const scheduled = await matchesOf(tx, owner)
  const byGroup = groupBy(scheduled.filter(isUnplayed), (match) => match.groupId)
  for (const [groupId, own] of byGroup) {
    const [first, second] = findOverlap(own) ?? []
    if (!first || !second) continue
    const group = await getGroup(tx, groupId)
    throw new Refusal('matches_overlap', {
      group: shownGroupName(group.name),
      first: shownMatchName(first.name),
      second: shownMatchName(second.name),
    })
  }
}

/** The pairing of the pools that were asked for, if they make a match. */
export function checkPools({ stage, tournament }: LockedStage, asked: number[]): Pairing {
  const pairings = lobbyFormatOf(stage).pairings(stage, tournament.lobbySize)
  const pairing = pairings.find((pools) => pools?.join() === asked.toSorted().join())
  if (pairing) return pairing
  const fault = pairings.includes(null)
    ? msg('This stage has no pools')
    : msg('A match is played by {count} of the {pools} pools', {
        count: stage.poolsPerMatch ?? 0,
        pools: stage.pools ?? 0,
      })
  throw new Refusal('invalid_input', { fault }).at('pools')
}

function pairingFor(locked: LockedStage, others: Match[], asked: Pairing | undefined): Pairing {
  if (asked === null) return null
  if (asked) return checkPools(locked, asked)
  const { stage, tournament } = locked
  const earlier = others.filter((match) => !match.voidedBecause).map((match) => match.pools)
  return lobbyFormatOf(stage).nextPairing(stage, tournament.lobbySize, earlier)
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
  const pools = pairingFor(locked, others, input.pools)
  const name = input.name || nameAt(position)
  const values = { ...input, name, pools, groupId, stageId: stage.id, tournamentId: stage.tournamentId }
  const match = onlyRow(await tx.insert(matches).values(values).returning())
  await setParticipants(tx, stage, [match])
  return match
}

import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { foundRow, onlyRow } from '#platform/db/rows.ts'
import { matchName } from '#rules/draw.ts'
import type { Id } from '#rules/ids.ts'
import { getGroup } from '../groups/index.ts'
import { announce, lockRunningTournament, stagesOf } from '../tournaments/index.ts'
import { getMatch, type Match, matchesOf } from './queries.ts'
import { matches } from './tables.ts'

type MatchInput = Parsed<'POST /groups/:id/matches', 'body'>

/** Locks the tournament for a change to a stage's schedule, which ends when the next stage is drawn. */
export async function openSchedule(
  ctx: Context,
  tx: Tx,
  { tournamentId, stageId }: Pick<Match, 'tournamentId' | 'stageId'>,
) {
  await lockRunningTournament(tx, tournamentId)
  const stages = await stagesOf(tx, tournamentId)
  const stage = foundRow(
    stages.filter(({ id }) => id === stageId),
    'stage',
  )
  if (stages.some(({ position, drawSeed }) => position > stage.position && drawSeed)) {
    throw new Refusal('stage_closed', { stage: stage.name })
  }
  await announce(ctx, tx, tournamentId, 'schedule')
  return { stage, stageCount: stages.length }
}

/** Opens a match's schedule, and gives the match as it stands under the lock. */
export async function openMatch(ctx: Context, tx: Tx, id: Id<'match'>): Promise<Match> {
  await openSchedule(ctx, tx, await getMatch(tx, id))
  return getMatch(tx, id)
}

export function scheduleMatch(ctx: Context, groupId: Id<'group'>, input: MatchInput): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId, stageId } = await getGroup(tx, groupId)
    const { stage, stageCount } = await openSchedule(ctx, tx, { tournamentId, stageId })
    const names = (await matchesOf(tx, { groupId })).map(({ name }) => name)
    let position = names.length + 1
    while (names.includes(matchName(stage.name, stageCount, position))) position++
    const name = input.name || matchName(stage.name, stageCount, position)
    return onlyRow(
      await tx
        .insert(matches)
        .values({ ...input, name, groupId, stageId, tournamentId })
        .returning(),
    )
  })
}

export function rescheduleMatch(ctx: Context, id: Id<'match'>, input: MatchInput): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const { name, startsAt, releaseAt, hasResult, tournamentId } = await openMatch(ctx, tx, id)
    // A release time of its own moves with the start, or putting a match off would hand its room out hours early.
    const shifted = releaseAt && new Date(releaseAt.getTime() + input.startsAt.getTime() - startsAt.getTime())
    // The order of play decides the "last match" tie-break.
    if (hasResult) await announce(ctx, tx, tournamentId, 'standings')
    const changes = { ...input, name: input.name || name, releaseAt: shifted }
    return onlyRow(await tx.update(matches).set(changes).where(eq(matches.id, id)).returning())
  })
}

export function removeMatch(ctx: Context, id: Id<'match'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    if ((await openMatch(ctx, tx, id)).hasResult) throw new Refusal('match_has_result')
    await tx.delete(matches).where(eq(matches.id, id))
  })
}

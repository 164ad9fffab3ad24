import { and, eq, isNull } from 'drizzle-orm'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { lockTournament } from './lock.ts'
import { getStage, type Stage, stagesOf, type Tournament } from './queries.ts'
import { stages, tournaments } from './tables.ts'

type Milestone = 'publishedAt' | 'checkInCalledAt' | 'noShowsReleasedAt' | 'drawnAt' | 'firstResultAt' | 'completedAt'

/** Notes when something first happened. A second time changes nothing. */
export async function reachMilestone(tx: Tx, id: Id<'tournament'>, milestone: Milestone, now: Date): Promise<void> {
  await tx
    .update(tournaments)
    .set({ [milestone]: now })
    .where(and(eq(tournaments.id, id), isNull(tournaments[milestone])))
}

export async function markDrawn(tx: Tx, stage: Stage, draw: Partial<Stage>, now: Date): Promise<void> {
  await tx.update(stages).set(draw).where(eq(stages.id, stage.id))
  await reachMilestone(tx, stage.tournamentId, 'drawnAt', now)
}

export async function markUndrawn(tx: Tx, { id, position, tournamentId }: Stage): Promise<void> {
  await tx
    .update(stages)
    .set({ drawSeed: null, drawnTeams: null, drawnBy: null, roundPlans: [] })
    .where(eq(stages.id, id))
  if (position > 1) return
  await tx.update(tournaments).set({ drawnAt: null, firstResultAt: null }).where(eq(tournaments.id, tournamentId))
}

export const isOver = ({ completedAt, cancelledAt }: Tournament) => Boolean(completedAt ?? cancelledAt)

/** Locks a tournament for an action that only makes sense between its publication and its end. */
export async function lockRunningTournament(tx: Tx, id: Id<'tournament'>): Promise<Tournament> {
  const tournament = await lockTournament(tx, id)
  if (!tournament.publishedAt) throw new Refusal('not_published')
  if (isOver(tournament)) throw new Refusal('tournament_over')
  return tournament
}

async function lockTournamentOfStage(tx: Tx, id: Id<'stage'>): Promise<Tournament> {
  const { tournamentId } = await getStage(tx, id)
  return lockRunningTournament(tx, tournamentId)
}

/**
 * Locks the running tournament of a stage that has been drawn. It is `closed` once a later one has been. An action
 * that has taken the lock already passes the tournament as `locked`.
 */
export async function lockStage(tx: Tx, id: Id<'stage'>, locked?: Tournament) {
  const tournament = locked ?? (await lockTournamentOfStage(tx, id))
  const all = await stagesOf(tx, tournament.id)
  const stage = all.find((stage) => stage.id === id)
  if (!stage) throw notFound('stage')
  if (!isDrawn(stage)) throw new Refusal('stages_left', { stage: shownStageName(stage.name) })
  const nextStage = all[stage.position]
  return { tournament, stages: all, stage, closed: isDrawn(nextStage) }
}
export type LockedStage = Awaited<ReturnType<typeof lockStage>>

/** Whether entries can no longer join or leave the stage at this position. */
export async function isDrawnAt(db: Db, { id, drawnAt }: Tournament, position: number): Promise<boolean> {
  if (position === 1) return drawnAt !== null
  const all = await stagesOf(db, id)
  return isDrawn(all[position - 1])
}

/**
 * Tells open pages and caches, in every process, what to reload. A change that is confined to some groups names them,
 * and then reaches only those who look at one of them. A `room` changes nothing but the rooms of matches, and
 * `referees` nothing but who has which lobby.
 */
export function invalidatePages(
  ctx: Context,
  tx: Tx,
  id: Id<'tournament'>,
  name: 'standings' | 'schedule' | 'room' | 'announcement' | 'referees',
  groupIds?: readonly Id<'group'>[],
): Promise<void> {
  return groupIds ? ctx.events.publishInGroups(tx, name, id, groupIds) : ctx.events.publish(tx, name, [id])
}

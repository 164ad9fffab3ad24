import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type LockedStage, lockRunningTournament, lockStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { isDecided, isOpen } from '#rules/duels/duel.ts'
import { startOfRound } from '#rules/duels/rounds.ts'
import { hasSameEntries } from '#rules/duels/settle.ts'
import type { Id } from '#rules/ids.ts'
import { type DuelRow, duels, getDuel, insertMatches, invalidateDuels, type StoredDuel } from '../brackets/index.ts'
import { getMatch, type Match, matches } from '../matches/index.ts'
import { type Asker, participantIn, type Viewer } from './viewer.ts'

/** A duel as it stands under its tournament's lock. */
export interface LockedDuel {
  ctx: Context
  tx: Tx
  locked: LockedStage
  duel: StoredDuel
}

async function lockDuel(ctx: Context, tx: Tx, { id, tournamentId, stageId }: StoredDuel): Promise<LockedDuel> {
  const tournament = await lockRunningTournament(tx, tournamentId)
  const locked = await lockStage(tx, stageId, tournament)
  return { ctx, tx, locked, duel: await getDuel(tx, id) }
}

/** Runs an action of a side or of the staff as one transaction. An outsider is refused before the lock is taken. */
export function actOnDuel(
  ctx: Context,
  id: Id<'duel'>,
  asker: Asker,
  action: (target: LockedDuel, viewer: Viewer) => Promise<void>,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const seen = await getDuel(tx, id)
    const viewer = await participantIn(ctx, tx, seen, asker)
    const target = await lockDuel(ctx, tx, seen)
    if (!hasSameEntries(seen, target.duel)) throw new Refusal('duel_changed')
    await action(target, viewer)
  })
}

export function requireOpen({ duel }: LockedDuel): void {
  if (isOpen(duel)) return
  throw new Refusal(isDecided(duel) ? 'duel_decided' : 'duel_not_ready')
}

/** In a round robin every duel has its sides from the draw. They play it in its turn, or at its round's time. */
export function requireInTurn(target: LockedDuel): void {
  const { duel, locked } = target
  requireOpen(target)
  if (!duel.matchId && !startOfRound(locked.stage, duel)) throw new Refusal('earlier_duel_first')
}

/** Stores what the sides have done, and tells their pages. */
export async function updateDuel(target: LockedDuel, changes: Partial<DuelRow>): Promise<void> {
  const { ctx, tx, duel } = target
  await tx.update(duels).set(changes).where(eq(duels.id, duel.id))
  target.duel = { ...duel, ...changes }
  await invalidateDuels(ctx, tx, [duel])
}

/** Moves the start of the duel's match to this moment. */
export async function startNow({ ctx, tx }: LockedDuel, match: Match): Promise<void> {
  await tx.update(matches).set({ startsAt: ctx.clock() }).where(eq(matches.id, match.id))
}

/** Makes it first, for a walkover that is corrected, or for a duel of a round robin that is played out of turn. */
export async function matchOf(target: LockedDuel): Promise<Match> {
  const { ctx, tx, locked, duel } = target
  if (duel.matchId) return getMatch(tx, duel.matchId)
  const { matchId, remindedFor } = onlyRow(await insertMatches(tx, locked, [duel], ctx.clock()))
  await updateDuel(target, { matchId, remindedFor })
  return getMatch(tx, matchId)
}

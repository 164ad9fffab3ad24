import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { DUEL_GAMES } from '#rules/duel-games.ts'
import { type Both, forBoth, otherSide, type Side } from '#rules/duels/duel.ts'
import { vetoAt } from '#rules/duels/veto.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import {
  type InStage,
  invalidateDuels,
  notifySides,
  type Report,
  readyTimeOf,
  type StoredDuel,
} from '../brackets/index.ts'
import { releaseRoomNow } from '../matches/index.ts'
import { actOnDuel, matchOf, requireInTurn, requireOpen, startNow, updateDuel } from './lock-duel.ts'
import { setRefereeCall, UNREPORTED } from './referee-calls.ts'
import { type Asker, requireCaptain } from './viewer.ts'

// From the ready-up to the lobby code.

export const HOST_SIDE: Side = 0

/** A side that was ready for an earlier start has to say so again. */
export function whoIsReady({ readyAt, beganAt }: StoredDuel, readyFrom: Date | null): Both<boolean> {
  return forBoth((side) => {
    const at = readyAt[side]
    return beganAt !== null || (at !== null && readyFrom !== null && new Date(at) >= readyFrom)
  })
}

/** Nothing where the stage has no veto. Its clock stops with the duel's result. */
export function vetoOf({ tournament, stage }: InStage, duel: StoredDuel, now: Date) {
  if (stage.mapPool.length === 0) return undefined
  const { startingSides } = DUEL_GAMES[tournament.game]
  const seed = `${duel.id} ${duel.beganAt?.toISOString()}`
  const rules = { pool: stage.mapPool, bestOf: duel.bestOf, startingSides, turnSeconds: stage.vetoSeconds, seed }
  const veto = vetoAt(rules, duel.beganAt, duel.veto, duel.decidedAt ?? now)
  return { ...veto, pool: stage.mapPool, turn: duel.decidedAt ? null : veto.turn }
}

/** A score that was sent after the start, so that the duel may have been played without a ready-up. */
const isOfPlay = (report: Report | null) => report?.isAfterStart && report.games.length > 0

export function readyUp(ctx: Context, id: Id<'duel'>, asker: Asker): Promise<void> {
  return actOnDuel(ctx, id, asker, async (target, viewer) => {
    const { tx, locked, duel } = target
    const side = requireCaptain(viewer)
    requireInTurn(target)
    const now = ctx.clock()
    const match = await matchOf(target)
    const readyFrom = readyTimeOf(locked.tournament, match.startsAt)
    const ready = whoIsReady(duel, readyFrom)
    if (ready[side]) return
    if (now < readyFrom) throw new Refusal('too_soon_to_ready', { time: timeOf(readyFrom, locked.tournament.timeZone) })

    if (duel.reports.some(isOfPlay)) throw new Refusal('duel_reported')

    const begins = ready[otherSide(side)]
    const readyAt = forBoth((each) => (each === side ? now.toISOString() : duel.readyAt[each]))
    await updateDuel(target, { readyAt, beganAt: begins ? now : null })
    if (begins && now < match.startsAt) await startNow(target, match)
    // What is left is a score from before the start, or a claim that the other side has not come.
    if (begins) await updateDuel(target, UNREPORTED)
    if (begins && duel.refereeCall !== 'called') await setRefereeCall(target, null)
    await notifySides(ctx, tx, locked, [duel], (told) => {
      const { tournament, name, opponent } = told
      if (told.side === side) return undefined
      if (begins) {
        return {
          kind: 'room',
          text: msg('{tournament}, {duel}: both sides are ready. Open the duel now', { tournament, duel: name }),
        }
      }
      return {
        kind: 'room',
        text: msg('{tournament}, {duel}: {opponent} is ready, and waits for you', { tournament, duel: name, opponent }),
      }
    })
  })
}

export function takeVetoTurn(
  ctx: Context,
  id: Id<'duel'>,
  asker: Asker,
  { step, choice }: Parsed<'PUT /duels/:id/veto', 'body'>,
): Promise<void> {
  return actOnDuel(ctx, id, asker, async (target, viewer) => {
    const side = requireCaptain(viewer)
    requireOpen(target)
    const now = ctx.clock()
    const veto = vetoOf(target.locked, target.duel, now)
    if (!veto) throw new Refusal('no_veto')
    if (!target.duel.beganAt) throw new Refusal('sides_not_ready')
    const { made, steps, turn } = veto
    if (made[step]?.choice === choice && steps[step]?.side === side) return
    if (step !== made.length || !turn) throw new Refusal('veto_moved_on')
    if (turn.side !== side) throw new Refusal('not_your_turn')
    if (!turn.choices.includes(choice)) {
      throw new Refusal('not_a_choice', { choices: turn.choices.join(', ') }).at('choice')
    }
    await updateDuel(target, { veto: [...made, { choice, at: now.toISOString(), byClock: false }] })
  })
}

export function postLobbyCode(
  ctx: Context,
  id: Id<'duel'>,
  asker: Asker,
  { roomId, password = '' }: Parsed<'PUT /duels/:id/room', 'body'>,
): Promise<void> {
  return actOnDuel(ctx, id, asker, async (target, viewer) => {
    const { tx, locked, duel } = target
    if (!viewer.isStaff && requireCaptain(viewer) !== HOST_SIDE) throw new Refusal('host_only')
    requireOpen(target)
    if (!viewer.isStaff && !duel.beganAt) throw new Refusal('sides_not_ready')
    if (!viewer.isStaff && vetoOf(locked, duel, ctx.clock())?.turn) throw new Refusal('veto_not_over')
    const isNew = await releaseRoomNow(ctx, tx, await matchOf(target), { roomId, password })
    if (!isNew) return
    await invalidateDuels(ctx, tx, [duel])
    await notifySides(ctx, tx, locked, [duel], ({ tournament, name }) => ({
      kind: 'room',
      text: msg('{tournament}, {duel}: the lobby code is out. Open the duel to see it', { tournament, duel: name }),
    }))
  })
}

import { invalidatePages } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { RefereeCall } from '#rules/duels/duel.ts'
import { duelName } from '#rules/duels/rounds.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { duelPath } from '#rules/paths.ts'
import { type DuelRow, notifySides } from '../brackets/index.ts'
import { staffOfGroup } from '../groups/index.ts'
import { actOnDuel, type LockedDuel, updateDuel } from './lock-duel.ts'
import { requireStaff } from './viewer.ts'

export const CALL_NOTICES: Record<RefereeCall, (tournament: string, duel: Words) => Words> = {
  late: (tournament, duel) => msg('{tournament}: a side of {duel} is late', { tournament, duel }),
  conflict: (tournament, duel) => msg('{tournament}: the two reports of {duel} differ', { tournament, duel }),
  called: (tournament, duel) => msg('{tournament}: a side of {duel} calls a referee', { tournament, duel }),
}

export const UNREPORTED = { status: 'ready', reports: [null, null], standsAt: null } satisfies Partial<DuelRow>

/** With null the duel needs no referee any more. */
export async function setRefereeCall(target: LockedDuel, refereeCall: RefereeCall | null): Promise<void> {
  const { ctx, tx, locked, duel } = target
  const { tournament, stage } = locked
  if (duel.refereeCall === refereeCall) return
  await updateDuel(target, { refereeCall })
  await invalidatePages(ctx, tx, tournament.id, 'referees', [duel.groupId])
  if (!refereeCall) return
  const staff = await staffOfGroup(tx, tournament.organizationId, duel.groupId)
  const text = CALL_NOTICES[refereeCall](tournament.name, duelName(stage, duel))
  await notify(ctx, tx, staff, { kind: 'staff', text, path: duelPath(duel.id) })
}

/** When a report that is made now stands. The other side need not look before the duel's start. */
export function timeToAnswer({ ctx, locked, duel }: LockedDuel, startsAt: Date): Date {
  const from = !duel.beganAt && startsAt > ctx.clock() ? startsAt : ctx.clock()
  return secondsAfter(from, 60 * locked.stage.reportMinutes)
}

/** Its reports are dropped, since they would only bring the duel back. */
export function handBack(ctx: Context, id: Id<'duel'>, userId: Id<'user'>): Promise<void> {
  return actOnDuel(ctx, id, { userId }, async (target, viewer) => {
    requireStaff(viewer)
    const { tx, locked, duel } = target
    await setRefereeCall(target, null)
    if (duel.status !== 'reported') return
    await updateDuel(target, UNREPORTED)
    await invalidatePages(ctx, tx, duel.tournamentId, 'standings', [duel.groupId])
    await notifySides(ctx, tx, locked, [duel], ({ tournament, name }) => ({
      kind: 'result',
      text: msg('{tournament}, {duel}: the referee asks both captains to report the result again', {
        tournament,
        duel: name,
      }),
    }))
  })
}

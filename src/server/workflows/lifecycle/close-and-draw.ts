import { closeRegistration, notifyEntrants } from '#hosting/entries/index.ts'
import { getLobby } from '#hosting/series/index.ts'
import { lockRunningTournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { type DrawRequest, drawNextStage } from '#play/draws/index.ts'
import { scheduleStage } from '#play/schedules/index.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isScrim } from '#rules/scrims.ts'
import { runCheckIn } from './check-in.ts'
/** Closes registration, with whatever is due of check-in, and draws the next stage. Gives its groups. */
export function closeAndDraw(ctx: Context, id: Id<'tournament'>, asked: DrawRequest = {}) {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    await runCheckIn(ctx, tx, tournament)
    const leftOut = await closeRegistration(tx, id)
    await notifyEntrants(ctx, tx, leftOut, ({ name }) => ({
      kind: 'entry',
      text: `${tournament.name} has been drawn, and ${name} did not get a slot`,
      path: tournamentPath(id),
    }))
    const { stage, groups } = await drawNextStage(ctx, tx, tournament, asked)
    if (isScrim(tournament)) {
      const { maps, gapMinutes } = await getLobby(tx, id)
      const timing = { startsAt: tournament.startsAt, matches: stage.matches ?? 1, rooms: 1, replace: false }
      await scheduleStage({ ...ctx, db: tx }, stage.id, { ...timing, maps, gapMinutes })
    }
    return groups
  })
}

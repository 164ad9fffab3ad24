import { eq } from 'drizzle-orm'
import {
  closeAllButWaitingList,
  endWaitingList,
  entries,
  entriesWhere,
  notifyEntrants,
} from '#hosting/entries/index.ts'
import { getLobby } from '#hosting/series/index.ts'
import { lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type DrawRequest, drawNextStage } from '#play/draws/index.ts'
import { scheduleStage } from '#play/schedules/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isScrim } from '#rules/scrims.ts'
import { runCheckIn } from './check-in.ts'

async function closeForFirstDraw(ctx: Context, tx: Tx, tournament: Tournament): Promise<void> {
  const { id } = tournament
  const news = { kind: 'entry', path: tournamentPath(id) } as const
  const leftOut = await closeAllButWaitingList(tx, id, ctx.clock())
  await notifyEntrants(ctx, tx, leftOut, ({ name }) => ({
    ...news,
    text: msg('{tournament} has been drawn, and {name} did not get a slot', { tournament: tournament.name, name }),
  }))
  const waiting = await entriesWhere(tx, id, eq(entries.status, 'waitlisted'))
  await notifyEntrants(ctx, tx, waiting, ({ name }) => ({
    ...news,
    text: msg('{tournament} has been drawn. {name} stays on the waiting list, and may be called if a team drops out', {
      tournament: tournament.name,
      name,
    }),
  }))
}

/** Closes registration, with whatever is due of check-in, and draws the next stage. Gives its groups. */
export function closeAndDraw(ctx: Context, id: Id<'tournament'>, asked: DrawRequest = {}) {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    await runCheckIn(ctx, tx, tournament)
    if (tournament.drawnAt) await endWaitingList(ctx, tx, tournament)
    else await closeForFirstDraw(ctx, tx, tournament)
    const { stage, groups } = await drawNextStage(ctx, tx, tournament, asked)
    if (isScrim(tournament)) {
      const { maps, gapMinutes } = await getLobby(tx, id)
      const timing = { startsAt: tournament.startsAt, matches: stage.matches ?? 1, rooms: 1, replace: false }
      await scheduleStage({ ...ctx, db: tx }, stage.id, { ...timing, maps, gapMinutes })
    }
    return groups
  })
}

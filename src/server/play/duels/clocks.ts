import { and, eq, inArray, isNotNull, isNull, lte, ne, not, or, type SQL, sql } from 'drizzle-orm'
import {
  invalidatePages,
  isOver,
  type LockedStage,
  lockStage,
  lockTournament,
  stages,
  tournaments,
  unfinished,
} from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Task } from '#platform/scheduler.ts'
import { duelName } from '#rules/duels/rounds.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { consolePath, duelPath } from '#rules/paths.ts'
import { type DuelRow, duels, invalidateDuels, notifySides, type StoredDuel, withSides } from '../brackets/index.ts'
import { staffOfGroup } from '../groups/index.ts'
import { matches } from '../matches/index.ts'
import { acceptReport } from './post-result.ts'
import { CALL_NOTICES } from './referee-calls.ts'

// What happens to a duel by the clock. Each follows its match's start as it is now, so a duel can be moved at any time.

/** The tournament is locked meanwhile, and its referees should not wait for a thousand duels. */
const DUELS_AT_ONCE = 200

type Due = StoredDuel & { startsAt: Date }

function dueDuels(db: Db, condition: SQL | undefined, stageId?: Id<'stage'>) {
  return db
    .select({ duel: duels, startsAt: matches.startsAt })
    .from(duels)
    .innerJoin(matches, eq(matches.id, duels.matchId))
    .innerJoin(stages, eq(stages.id, duels.stageId))
    .innerJoin(tournaments, eq(tournaments.id, duels.tournamentId))
    .where(and(condition, unfinished, stageId ? eq(duels.stageId, stageId) : undefined))
}

/** A task that takes the duels which meet a condition, some of one stage at a time, under its tournament's lock. */
function duelTask(
  name: string,
  isDue: (now: string) => SQL | undefined,
  handle: (ctx: Context, tx: Tx, locked: LockedStage, due: Due[]) => Promise<void>,
  atOnce = DUELS_AT_ONCE,
): Task {
  const due = ({ db, clock }: Context, stageId?: Id<'stage'>) => dueDuels(db, isDue(clock().toISOString()), stageId)

  function runInStage(ctx: Context, { tournamentId, stageId }: DuelRow): Promise<void> {
    return ctx.db.transact(async (tx) => {
      const tournament = await lockTournament(tx, tournamentId)
      const rows = await due({ ...ctx, db: tx }, stageId).limit(atOnce)
      if (rows.length === 0 || isOver(tournament)) return
      const locked = await lockStage(tx, stageId, tournament)
      const found = rows.map(({ duel, startsAt }) => ({ ...withSides(duel), startsAt }))
      await handle(ctx, tx, locked, found)
    })
  }

  return {
    name,
    due,
    async run(ctx) {
      const byStage = groupBy(await due(ctx), ({ duel }) => duel.stageId)
      for (const rows of byStage.values()) {
        for (let done = 0; done < rows.length; done += atOnce) await runInStage(ctx, rows[0].duel)
      }
    },
  }
}

const yetToBegin = and(eq(duels.status, 'ready'), isNull(duels.beganAt))
const isLateAt = (now: string) => lte(sql`${matches.startsAt} + make_interval(mins => ${stages.readyMinutes})`, now)
const ofMatch = sql`(select ${matches.startsAt} from ${matches} where ${matches.id} = ${duels.matchId})`
const idsOf = (due: Due[]) =>
  inArray(
    duels.id,
    due.map(({ id }) => id),
  )
const groupIdsOf = (due: Due[]) => [...new Set(due.map(({ groupId }) => groupId))]

const remindSides = duelTask(
  'duel reminders',
  (now) =>
    and(
      yetToBegin,
      or(isNull(duels.remindedFor), ne(duels.remindedFor, matches.startsAt)),
      lte(sql`${matches.startsAt} - make_interval(mins => ${tournaments.roomReleaseMinutes})`, now),
    ),
  async (ctx, tx, locked, due) => {
    await tx.update(duels).set({ remindedFor: ofMatch }).where(idsOf(due))
    await notifySides(ctx, tx, locked, due, ({ duel, tournament, name, opponent }) => ({
      kind: 'room',
      text: msg('{tournament}, {duel} against {opponent} starts on {time}. Say that you are ready', {
        tournament,
        duel: name,
        opponent,
        time: timeOf(duel.startsAt, locked.tournament.timeZone),
      }),
    }))
  },
)

/** One notice for each member of the staff, however many duels are late at once. */
async function tellOfLateDuels(ctx: Context, tx: Tx, { tournament, stage }: LockedStage, late: Due[]): Promise<void> {
  const lateByPerson = new Map<Id<'user'>, Due[]>()
  for (const [groupId, ofGroup] of groupBy(late, ({ groupId }) => groupId)) {
    const staff = await staffOfGroup(tx, tournament.organizationId, groupId)
    for (const userId of staff) lateByPerson.set(userId, [...(lateByPerson.get(userId) ?? []), ...ofGroup])
  }
  for (const [userId, [duel, ...others]] of lateByPerson) {
    if (!duel) continue
    const one = { text: CALL_NOTICES.late(tournament.name, duelName(stage, duel)), path: duelPath(duel.id) }
    const several = {
      text: msg('{tournament}: a side is late in {count} duels', {
        tournament: tournament.name,
        count: others.length + 1,
      }),
      path: consolePath(tournament.id, 'matches'),
    }
    await notify(ctx, tx, [userId], { kind: 'staff', ...(others.length > 0 ? several : one) })
  }
}

const callForLateSides = duelTask(
  'late sides',
  (now) =>
    and(
      yetToBegin,
      isNull(duels.refereeCall),
      or(isNull(duels.lateFor), ne(duels.lateFor, matches.startsAt)),
      isLateAt(now),
    ),
  async (ctx, tx, locked, due) => {
    await tx.update(duels).set({ refereeCall: 'late', lateFor: ofMatch }).where(idsOf(due))
    await tellOfLateDuels(ctx, tx, locked, due)
    await invalidateDuels(ctx, tx, due)
    await invalidatePages(ctx, tx, locked.tournament.id, 'referees', groupIdsOf(due))
  },
)

const excuseMovedDuels = duelTask(
  'late duels that were put off',
  (now) => and(yetToBegin, eq(duels.refereeCall, 'late'), not(isLateAt(now))),
  async (ctx, tx, locked, due) => {
    await tx.update(duels).set({ refereeCall: null }).where(idsOf(due))
    await invalidateDuels(ctx, tx, due)
    await invalidatePages(ctx, tx, locked.tournament.id, 'referees', groupIdsOf(due))
  },
)

const acceptUnansweredReports = duelTask(
  'unanswered reports',
  (now) => and(lte(duels.standsAt, new Date(now)), or(isNotNull(duels.beganAt), isAnswerableBy(now))),
  async (ctx, tx, locked, [duel]) => {
    const report = duel?.reports.find((each) => each !== null)
    if (duel && report) await acceptReport({ ctx, tx, locked, duel }, report)
  },
  1,
)

/** A duel that had not begun, and was put off after its report, gives the other side its whole time from the new start. */
function isAnswerableBy(now: string): SQL {
  return lte(sql`${matches.startsAt} + make_interval(mins => ${stages.reportMinutes})`, now)
}

export const duelClocks: Task[] = [remindSides, callForLateSides, excuseMovedDuels, acceptUnansweredReports]

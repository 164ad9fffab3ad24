import type { SQL } from 'drizzle-orm'
import { and, eq, exists, isNotNull, lte, or } from 'drizzle-orm'
import { endWaitingList, entries, entriesWhere, joiningAt } from '#hosting/entries/index.ts'
import { logChange, staffIds, whyNotCharge } from '#hosting/organizations/index.ts'
import { type Lobby, lobbies, lockSeries, type Series, series as seriesTable } from '#hosting/series/index.ts'
import {
  invalidatePages,
  isOver,
  lockTournament,
  reachMilestone,
  type Stage,
  stagesOf,
  type Tournament,
  tournaments,
} from '#hosting/tournaments/index.ts'
import { type News, notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Task } from '#platform/scheduler.ts'
import { countOpenDisputes } from '#play/disputes/index.ts'
import { matchesOf } from '#play/matches/index.ts'
import { storePlacements } from '#play/placements/index.ts'
import { disputesCloseAtOf, outcomesOf } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { consolePath, seriesPath } from '#rules/paths.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { RESULTS_SECONDS } from '#rules/scrims.ts'
import { NOT_PLAYED, TOO_FEW_SLOTS_TAKEN } from '#rules/shown-reasons.ts'
import { involvesNoMoney } from '#rules/terms.ts'
import { cancelTournament, closeAndDraw, tellChampions } from '../lifecycle/index.ts'
import { makeNextLobby, removeUnopenedLobby } from './next-lobby.ts'
import { banNoShows } from './no-shows.ts'

interface Scrim {
  series: Series
  lobby: Lobby
  tournament: Tournament
  stage: Stage
}
type NextStep = Pick<Lobby, 'step' | 'dueAt'>

const RETRY_SECONDS = 60
const MOST_IDLE_LOBBIES = 7

/** A condition on `lobbies`. One that is cancelled need not wait for its time to make way for the next. */
function isDue({ db, clock }: Context): SQL | undefined {
  const cancelled = db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(eq(tournaments.id, lobbies.tournamentId), isNotNull(tournaments.cancelledAt)))
  return and(
    isNotNull(lobbies.dueAt),
    or(lte(lobbies.dueAt, clock()), and(eq(lobbies.step, 'close'), exists(cancelled))),
  )
}

const dueLobbies = (ctx: Context) => ctx.db.select().from(lobbies).where(isDue(ctx)).orderBy(lobbies.dueAt)

/** Takes each lobby through its day: the final slot list, the bans for no-shows, and the end. */
export const runLobbies: Task = {
  name: 'running scrims',
  due: dueLobbies,
  async run(ctx) {
    const due = await dueLobbies(ctx)
    for (const { tournamentId, seriesId } of due) {
      const stillDue = and(eq(lobbies.tournamentId, tournamentId), isDue(ctx))
      try {
        await ctx.db.transact((tx) => takeStep({ ...ctx, db: tx }, tx, seriesId, stillDue))
      } catch (err) {
        // One lobby that cannot go on must not hold up the others.
        ctx.log.error({ err, tournamentId }, 'a scrim could not take its next step')
        const dueAt = secondsAfter(ctx.clock(), RETRY_SECONDS)
        await ctx.db.update(lobbies).set({ dueAt }).where(stillDue)
      }
    }
  },
}

/** Does nothing where another process has taken the step first. */
async function takeStep(ctx: Context, tx: Tx, seriesId: Id<'series'>, stillDue: SQL | undefined): Promise<void> {
  const series = await lockSeries(tx, seriesId)
  const [lobby] = await tx.select().from(lobbies).where(stillDue)
  if (!lobby) return
  const tournament = await lockTournament(tx, lobby.tournamentId)
  const stage = onlyRow(await stagesOf(tx, tournament.id))
  const next = await STEPS[lobby.step](ctx, tx, { series, lobby, tournament, stage })
  await tx.update(lobbies).set(next).where(eq(lobbies.tournamentId, tournament.id))
  if (lobby.step === 'close') await goOnOrPause(ctx, tx, series)
}

/** Tells the owner and the admins. News with a `subject` is mailed too. */
async function tellStaff(ctx: Context, tx: Tx, series: Series, news: Pick<News, 'text' | 'path' | 'subject'>) {
  const admins = await staffIds(tx, series.organizationId)
  await notify(ctx, tx, admins, { kind: 'staff', ...news })
}

/** A series whose fee may no longer be charged waits for its staff, since only they can choose to play for free. */
async function goOnOrPause(ctx: Context, tx: Tx, series: Series): Promise<void> {
  const refusal = series.paused ? undefined : await whyNotCharge(ctx, series, series.entryFee)
  if (!refusal) return makeNextLobby(ctx, tx, series)
  await tx.update(seriesTable).set({ paused: true }).where(eq(seriesTable.id, series.id))
  const subject = msg('{series} is paused, since its fee cannot be charged', { series: series.name })
  await logChange(ctx, tx, { organizationId: series.organizationId }, subject)
  const text = msg('{subject}. {reason}. Resume it after that, or take the fee off and resume it now', {
    subject,
    reason: refusal.words,
  })
  await tellStaff(ctx, tx, series, { subject, text, path: seriesPath(series.slug) })
}

async function closeLobby(ctx: Context, tx: Tx, { tournament }: Scrim): Promise<NextStep> {
  const { id, startsAt, drawnAt } = tournament
  if (!isOver(tournament) && !drawnAt) {
    const confirmed = await entriesWhere(tx, id, joiningAt(1))
    if (confirmed.length > 1) await closeAndDraw(ctx, id)
    else await cancelTournament(ctx, tx, id, TOO_FEW_SLOTS_TAKEN)
  }
  return { step: 'judge', dueAt: startsAt }
}

/** Nobody is banned on the strength of results that are incomplete, or can still be disputed. */
async function judgeLobby(ctx: Context, tx: Tx, { series, lobby, tournament, stage }: Scrim): Promise<NextStep> {
  const now = ctx.clock()
  if (tournament.cancelledAt) return { step: 'finish', dueAt: now }
  const [outcome] = await outcomesOf(tx, tournament, stage)
  const lastStart = outcome?.matches.at(-1)?.startsAt ?? tournament.startsAt
  const finish = { step: 'finish', dueAt: secondsAfter(lastStart, RESULTS_SECONDS) } as const
  const again = { step: 'judge', dueAt: secondsAfter(now, RETRY_SECONDS) } as const
  if (!outcome?.finished || outcome.matches.length === 0) return now < finish.dueAt ? again : finish
  const disputesCloseAt = await disputesCloseAtOf(tx, tournament, stage.id, now)
  if (disputesCloseAt) return again
  const openDisputes = await countOpenDisputes(tx, tournament.id)
  if (openDisputes > 0) return again

  await banNoShows(ctx, tx, tournament, outcome.rows, lobby.banDays)
  if (!isOver(tournament) && !involvesNoMoney(tournament)) {
    const text = msg(
      'The results of {tournament} are final. It has a fee or prizes, so it waits for you to finish it',
      { tournament: tournament.name },
    )
    await tellStaff(ctx, tx, series, { text, path: consolePath(tournament.id) })
  }
  return finish
}

/** A lobby with a fee or prizes is for the staff to finish, since money follows from that. */
async function finishLobby(ctx: Context, tx: Tx, { series, tournament, stage }: Scrim): Promise<NextStep> {
  const { id, name, drawnAt } = tournament
  if (!isOver(tournament) && !drawnAt) await cancelTournament(ctx, tx, id, NOT_PLAYED)
  else if (!isOver(tournament) && involvesNoMoney(tournament)) {
    const openDisputes = await countOpenDisputes(tx, id)
    if (openDisputes > 0) return { step: 'finish', dueAt: secondsAfter(ctx.clock(), RETRY_SECONDS) }
    await endWaitingList(ctx, tx, tournament)
    await storePlacements(tx, id)
    await reachMilestone(tx, id, 'completedAt', ctx.clock())
    await invalidatePages(ctx, tx, id, 'standings')
    const scheduled = await matchesOf(tx, { stageId: stage.id })
    const missing = scheduled.filter(isUnplayed).length
    if (missing > 0) {
      const text = msg(
        '{tournament} has ended with {missing, plural, one {# result} other {# results}} missing. To post any, reopen it',
        { tournament: name, missing },
      )
      await tellStaff(ctx, tx, series, { text, path: consolePath(id) })
    } else await tellChampions(ctx, tx, tournament)
  } else if (!isOver(tournament)) {
    const subject = msg('{tournament} waits for you to finish it', { tournament: name })
    const text = msg(
      '{subject}. Until you do, no prize is awarded and no fee is paid out to you. If it was not played, cancel it',
      { subject },
    )
    await tellStaff(ctx, tx, series, { subject, text, path: consolePath(id) })
  }
  await pauseIfAbandoned(ctx, tx, series, tournament)
  return { step: 'finish', dueAt: null }
}

/** How many lobbies in a row nobody came to, counting the one that has just ended. */
async function countIdleLobbies(tx: Tx, series: Series, ended: Tournament): Promise<number> {
  if (ended.firstResultAt) return 0
  const registered = await entriesWhere(tx, ended.id, isNotNull(entries.registeredBy))
  if (registered.length > 0) return 0
  // A day that the staff called off ahead of time says nothing about the players.
  const calledOff = ended.cancelledAt && ended.cancelledAt < ended.registrationClosesAt
  return calledOff ? series.idleLobbies : series.idleLobbies + 1
}

async function pauseIfAbandoned(ctx: Context, tx: Tx, series: Series, ended: Tournament): Promise<void> {
  const idleLobbies = await countIdleLobbies(tx, series, ended)
  const abandoned = idleLobbies >= MOST_IDLE_LOBBIES && !series.paused
  await tx
    .update(seriesTable)
    .set({ idleLobbies, paused: series.paused || abandoned })
    .where(eq(seriesTable.id, series.id))
  if (abandoned) {
    await removeUnopenedLobby(ctx, tx, series)
    const text = msg('{series} is paused, since nobody came to {count} lobbies in a row', {
      series: series.name,
      count: MOST_IDLE_LOBBIES,
    })
    await logChange(ctx, tx, { organizationId: series.organizationId }, text)
    await tellStaff(ctx, tx, series, { text, path: seriesPath(series.slug) })
  }
}

const STEPS = { close: closeLobby, judge: judgeLobby, finish: finishLobby }

import { and, eq, isNotNull, lte } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { seriesPath } from '#rules/paths.ts'
import { countOpenDisputes } from '../disputes/index.ts'
import { drawNextStage } from '../draws/index.ts'
import { entries, entriesWhere, getEntry, joiningAt } from '../entries/index.ts'
import { matchesOf, scheduleStage } from '../matches/index.ts'
import { notify } from '../notifications/index.ts'
import { logChange, staffIds } from '../organizations/index.ts'
import { cancelTournament } from '../payments/index.ts'
import { lastDisputeChance, outcomesOf } from '../results/index.ts'
import {
  announce,
  lockTournament,
  reachMilestone,
  type Stage,
  stagesOf,
  type Tournament,
} from '../tournaments/index.ts'
import { ban } from './bans.ts'
import { makeNextLobby, removeUnopened } from './next-lobby.ts'
import { lockSeries, type Series } from './queries.ts'
import { lobbies, series as seriesTable } from './tables.ts'

interface Lobby {
  series: Series
  tournament: Tournament
  stage: Stage
}
type Next = Pick<typeof lobbies.$inferSelect, 'step' | 'dueAt'>

const AGAIN_SECONDS = 60
/** From the start of its last match, the staff have this long to post and correct results. */
const RESULTS_SECONDS = 12 * 3600
const MOST_IDLE_LOBBIES = 7

/** Takes each lobby through its day: the final slot list, the bans for no-shows, and the end. */
export async function runLobbies(outer: Context): Promise<void> {
  const due = lte(lobbies.dueAt, outer.clock())
  for (const { tournamentId, seriesId } of await outer.db.select().from(lobbies).where(due).orderBy(lobbies.dueAt)) {
    const its = eq(lobbies.tournamentId, tournamentId)
    await outer.db
      .transact(async (tx) => {
        const [ctx, series] = [{ ...outer, db: tx }, await lockSeries(tx, seriesId)]
        const [lobby] = await tx.select().from(lobbies).where(and(its, due))
        if (!lobby) return
        const [tournament, stage] = [await lockTournament(tx, tournamentId), onlyRow(await stagesOf(tx, tournamentId))]
        const next = await STEPS[lobby.step](ctx, tx, { series, tournament, stage })
        await tx.update(lobbies).set(next).where(its)
        if (lobby.step === 'close') await makeNextLobby(ctx, tx, series)
      })
      .catch(async (err) => {
        // One lobby that cannot go on must not hold up the others.
        outer.log.error({ err, tournamentId }, 'a scrim could not take its next step')
        await outer.db
          .update(lobbies)
          .set({ dueAt: secondsAfter(outer.clock(), AGAIN_SECONDS) })
          .where(and(its, due))
      })
  }
}

const isOver = ({ cancelledAt, completedAt }: Tournament) => Boolean(cancelledAt ?? completedAt)

async function close(ctx: Context, tx: Tx, { series, tournament, stage }: Lobby): Promise<Next> {
  const { id, startsAt, drawnAt } = tournament
  const next = { step: 'judge', dueAt: startsAt } as const
  if (isOver(tournament)) return next
  if (!drawnAt && (await entriesWhere(tx, id, joiningAt(1))).length < 2) {
    await cancelTournament(ctx, tx, id, 'Fewer than two slots were taken')
    return next
  }
  if (!drawnAt) await drawNextStage(ctx, id)
  if ((await matchesOf(tx, { stageId: stage.id })).length === 0) {
    await scheduleStage(ctx, stage.id, {
      ...series,
      startsAt,
      matches: stage.matches ?? series.matches,
      rooms: 1,
      replace: false,
    })
  }
  return next
}

/** Nobody is banned on the strength of results that are incomplete, or can still be disputed. */
async function judge(ctx: Context, tx: Tx, { series, tournament, stage }: Lobby): Promise<Next> {
  const now = ctx.clock()
  if (tournament.cancelledAt) return { step: 'finish', dueAt: now }
  const [outcome] = await outcomesOf(tx, tournament, stage)
  const endsAt = secondsAfter(outcome?.matches.at(-1)?.startsAt ?? tournament.startsAt, RESULTS_SECONDS)
  const complete = outcome?.finished && outcome.matches.length > 0
  const settled =
    complete &&
    !(await lastDisputeChance(tx, tournament, stage.id, now)) &&
    (await countOpenDisputes(tx, tournament.id)) === 0
  if (!settled && (complete || now < endsAt)) return { step: 'judge', dueAt: secondsAfter(now, AGAIN_SECONDS) }
  for (const { entryId, matches, status } of settled && series.banDays > 0 ? outcome.rows : []) {
    const absent = matches === 0 && status === 'confirmed' ? await getEntry(tx, entryId) : undefined
    if (absent?.registeredBy)
      await ban(ctx, tx, tournament, absent, { days: series.banDays, reason: `No-show in ${tournament.name}` })
  }
  return { step: 'finish', dueAt: endsAt }
}

/** A lobby to which the staff have added a fee or prizes is theirs to finish, since money follows from that. */
async function finish(ctx: Context, tx: Tx, { series, tournament }: Lobby): Promise<Next> {
  const { id, entryFee, totalPrizepool, firstResultAt } = tournament
  if (!isOver(tournament) && entryFee + totalPrizepool === 0) {
    if ((await countOpenDisputes(tx, id)) > 0)
      return { step: 'finish', dueAt: secondsAfter(ctx.clock(), AGAIN_SECONDS) }
    await reachMilestone(tx, id, 'completedAt', ctx.clock())
    await announce(ctx, tx, id, 'standings')
  }
  const used = firstResultAt || (await entriesWhere(tx, id, isNotNull(entries.registeredBy))).length > 0
  const idleLobbies = used ? 0 : series.idleLobbies + 1
  const abandoned = idleLobbies >= MOST_IDLE_LOBBIES && !series.paused
  await tx
    .update(seriesTable)
    .set({ idleLobbies, paused: series.paused || abandoned })
    .where(eq(seriesTable.id, series.id))
  if (abandoned) {
    await removeUnopened(ctx, tx, series)
    const text = `${series.name} is paused, since nobody came to ${MOST_IDLE_LOBBIES} lobbies in a row`
    await logChange(ctx, tx, { organizationId: series.organizationId }, text)
    await notify(ctx, tx, await staffIds(tx, series.organizationId), {
      kind: 'staff',
      text,
      path: seriesPath(series.slug),
    })
  }
  return { step: 'finish', dueAt: null }
}

const STEPS = { close, judge, finish }

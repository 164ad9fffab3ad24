import { and, eq, gt, inArray, isNull, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { type LockedStage, type Stage, stages } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { keyOfRound, lastRoundOf, type Round, type RoundPlan } from '#rules/duels/duel.ts'
import { findBestOfFault } from '#rules/duels/plan-faults.ts'
import { bestOfRound, roundName, startOfRound } from '#rules/duels/rounds.ts'
import { duelFormatOf } from '#rules/formats/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf, type Words } from '#rules/messages.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { countRounds, duels, lengthOf, notifySides, startOfDuel, withSides } from '../brackets/index.ts'
import { beginScheduleChange, matches } from '../matches/index.ts'
import { UNREPORTED } from './referee-calls.ts'

export async function roundsOf(db: Db, stage: Stage, groupId?: Id<'group'>): Promise<Parsed<'GET /stages/:id/rounds'>> {
  const drawn = await countRounds(
    db,
    and(eq(duels.stageId, stage.id), groupId ? eq(duels.groupId, groupId) : undefined),
  )
  if (drawn.length === 0) return []
  const ahead = duelFormatOf(stage).roundsAhead(stage, lastRoundOf(drawn))
  const unpaired = ahead.map((round) => ({ ...round, duels: 0, open: 0, decided: 0 }))
  return [...drawn, ...unpaired].map((round) => ({
    ...round,
    name: roundName(stage, round),
    bestOf: bestOfRound(stage, round),
    startsAt: startOfRound(stage, round),
  }))
}

type Asked = Parsed<'PUT /stages/:id/rounds', 'body'>['rounds']

async function checkPlans(tx: Tx, stage: Stage, asked: Asked): Promise<RoundPlan[]> {
  if (!isHeadToHead(stage)) throw new Refusal('not_head_to_head', { stage: shownStageName(stage.name) })
  const rounds = await roundsOf(tx, stage)
  const unset = new Set(rounds.map(keyOfRound))
  return asked.map(({ bracket, round, bestOf = null, startsAt }, index) => {
    if (!unset.delete(keyOfRound({ bracket, round }))) {
      throw new Refusal('no_such_round', { round, bracket, stage: shownStageName(stage.name) }).at(
        `rounds.${index}.round`,
      )
    }
    const fault = bestOf && findBestOfFault(stage, bestOf)
    if (fault) throw new Refusal('invalid_input', { fault }).at(`rounds.${index}.bestOf`)
    return { bracket, round, bestOf, startsAt: startsAt?.toISOString() ?? null }
  })
}

/** Gives the round's duels that have not begun its new length and time. One that was moved by hand moves only with the round. */
async function followPlan(ctx: Context, tx: Tx, before: Stage, locked: LockedStage, round: Round): Promise<boolean> {
  const { stage, tournament } = locked
  const bestOf = bestOfRound(stage, round)
  const moves = startOfRound(before, round)?.getTime() !== startOfRound(stage, round)?.getTime()
  if (!moves && bestOf === bestOfRound(before, round)) return false

  const inRound = and(eq(duels.stageId, stage.id), eq(duels.bracket, round.bracket), eq(duels.round, round.round))
  const isAhead = inArray(
    duels.matchId,
    tx
      .select({ id: matches.id })
      .from(matches)
      .where(and(eq(matches.stageId, stage.id), gt(matches.startsAt, ctx.clock()))),
  )
  const isReportedEarly = and(eq(duels.status, 'reported'), isNull(duels.beganAt), isAhead)
  await tx
    .update(duels)
    .set({ ...UNREPORTED, refereeCall: sql`case when ${duels.refereeCall} = 'called' then 'called' end` })
    .where(and(inRound, isReportedEarly))
  const notBegun = and(sql`${duels.status} in ('waiting', 'ready')`, isNull(duels.beganAt))
  const changed = await tx.update(duels).set({ bestOf }).where(and(inRound, notBegun)).returning()
  const withMatch = changed.filter(({ matchId }) => matchId).map(withSides)
  const matchIds = withMatch.map(({ matchId }) => matchId)
  const startsAt = moves ? startOfDuel(locked, round, ctx.clock()) : undefined
  await tx
    .update(matches)
    .set({ map: lengthOf(bestOf), startsAt })
    .where(sql`${matches.id} = any(${sql.param(matchIds)})`)
  await notifySides(ctx, tx, locked, withMatch, ({ tournament: title, name }) => ({
    kind: 'schedule',
    subject: msg('A change of schedule in {tournament}', { tournament: title }),
    text: startsAt
      ? msg('{tournament}, {duel} is a best of {bestOf} and now starts on {time}', {
          tournament: title,
          duel: name,
          bestOf,
          time: timeOf(startsAt, tournament.timeZone),
        })
      : msg('{tournament}, {duel} is now a best of {bestOf}', { tournament: title, duel: name, bestOf }),
  }))
  return true
}

export function planRounds(ctx: Context, stageId: Id<'stage'>, asked: Asked): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const locked = await beginScheduleChange(ctx, tx, stageId)
    const { stage, tournament } = locked
    const plans = await checkPlans(tx, stage, asked)
    const byRound = new Map([...stage.roundPlans, ...plans].map((plan) => [keyOfRound(plan), plan]))
    const roundPlans = [...byRound.values()]
    await tx.update(stages).set({ roundPlans }).where(eq(stages.id, stageId))
    const planned = { ...locked, stage: { ...stage, roundPlans } }
    let changed = 0
    // Not only those that were given, since a reset is as long as its grand final unless it has its own length.
    for (const round of await roundsOf(tx, stage)) {
      if (await followPlan(ctx, tx, stage, planned, round)) changed++
    }
    if (changed === 0) return msg('The rounds are as they were')
    const text = msg('Changed {count, plural, one {# round} other {# rounds}} of {stage}', {
      count: changed,
      stage: shownStageName(stage.name),
    })
    await logChange(ctx, tx, tournament, text)
    return text
  })
}

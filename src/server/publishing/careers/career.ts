import {
  and,
  count,
  countDistinct,
  desc,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  ne,
  notExists,
  type SQL,
  sql,
  sum,
} from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Parsed } from '#contract/calls.ts'
import { entries, lineups } from '#hosting/entries/index.ts'
import { ofKind, presentBrief, stages, tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { howMany } from '#platform/db/rows.ts'
import { groups, slots } from '#play/groups/index.ts'
import { finishes, notRuledOut, standingsCache } from '#play/results/index.ts'
import { inFirstPlace } from '#rules/advancement.ts'
import type { Game } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'

type Career = Parsed<'GET /teams/:teamId'>['career']

const LATEST = 10

/** A condition on `entries`. A result does not say who played, so only those registered to start are credited. */
export function startedBy(db: Db, userId: Id<'user'>): SQL {
  const started = and(eq(lineups.userId, userId), eq(lineups.substitute, false))
  return inArray(entries.id, db.select({ id: lineups.entryId }).from(lineups).where(started))
}

export const enteredBy = (teamId: Id<'team'>): SQL => eq(entries.teamId, teamId)

/** Scrims are practice, and a week of them would bury every tournament. A career is public, so it omits the unlisted. */
const countsForCareer = (whose: SQL) => and(whose, notRuledOut, ofKind('tournament'), eq(tournaments.unlisted, false))

/** For a tournament that was finished without its winners being stored. */
async function winnersInTable(ctx: Context, id: Id<'tournament'>): Promise<Id<'entry'>[]> {
  const { rows } = await standingsCache(ctx).table(id, {})
  return inFirstPlace(rows.slice()).map(({ entryId }) => entryId)
}

/** The game of each finished tournament that was won. */
async function gamesOfTitles(ctx: Context, whose: SQL): Promise<Game[]> {
  const { db } = ctx
  const later = alias(stages, 'later')
  const laterStages = db
    .select({ id: later.id })
    .from(later)
    .where(and(eq(later.tournamentId, stages.tournamentId), gt(later.position, stages.position)))
  const finals = await db
    .selectDistinct({
      entryId: entries.id,
      tournamentId: tournaments.id,
      game: tournaments.game,
      winnerIds: tournaments.winnerIds,
    })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .innerJoin(finishes, eq(finishes.entryId, entries.id))
    .innerJoin(stages, eq(stages.id, finishes.stageId))
    .where(and(countsForCareer(whose), isNotNull(tournaments.completedAt), notExists(laterStages)))

  const games: Game[] = []
  for (const { entryId, tournamentId, game, winnerIds } of finals) {
    const winners = winnerIds ?? (await winnersInTable(ctx, tournamentId))
    if (winners.includes(entryId)) games.push(game)
  }
  return games
}

export async function totalsOf(ctx: Context, whose: SQL): Promise<Career['games']> {
  const won = await gamesOfTitles(ctx, whose)
  const totals = await ctx.db
    .select({
      game: tournaments.game,
      tournaments: countDistinct(tournaments.id),
      matches: count(),
      wins: howMany(eq(finishes.placement, 1)),
      kills: sum(finishes.kills).mapWith(Number),
    })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .innerJoin(finishes, eq(finishes.entryId, entries.id))
    .where(countsForCareer(whose))
    .groupBy(tournaments.game)
    .orderBy(desc(count()), tournaments.game)
  return totals.map((total) => ({ ...total, titles: won.filter((game) => game === total.game).length }))
}

/** Each rank is read from the table of the last group that the entry played in, so that the two cannot differ. */
export async function latestOf(ctx: Context, whose: SQL): Promise<Career['latest']> {
  const { db, clock } = ctx
  const reached = db
    .select({ position: sql`max(${stages.position})` })
    .from(finishes)
    .innerJoin(stages, eq(stages.id, finishes.stageId))
    .where(eq(finishes.entryId, entries.id))
  const others = alias(groups, 'others')
  const otherGroups = db
    .select({ id: others.id })
    .from(others)
    .where(and(eq(others.stageId, groups.stageId), ne(others.id, groups.id)))
  const runs = await db
    .select({
      entry: entries,
      tournament: tournaments,
      group: groups,
      stage: stages,
      oneOfSeveral: exists(otherGroups).mapWith(Boolean),
    })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .innerJoin(slots, eq(slots.entryId, entries.id))
    .innerJoin(groups, eq(groups.id, slots.groupId))
    .innerJoin(stages, eq(stages.id, slots.stageId))
    .where(and(countsForCareer(whose), eq(stages.position, sql`(${reached})`)))
    .orderBy(desc(tournaments.startsAt), desc(entries.sequence))
    .limit(LATEST)

  const latest: Career['latest'] = []
  for (const { entry, tournament, group, stage, oneOfSeveral } of runs) {
    const { rows } = await standingsCache(ctx).table(tournament.id, { groupId: group.id })
    const row = rows.slice(0, rows.length).find(({ entryId }) => entryId === entry.id)
    if (!row) continue
    latest.push({
      tournament: presentBrief(tournament, clock()),
      playedAs: entry.name,
      stage: stage.name,
      group: oneOfSeveral ? group.name : null,
      rank: row.rank,
      outOf: rows.length,
      points: row.total,
    })
  }
  return latest
}

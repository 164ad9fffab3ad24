import { and, between, eq, getTableColumns, inArray, isNotNull, or, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Parsed } from '#contract/calls.ts'
import { entries, involvesPlayerOrTeam, nameContains } from '#hosting/entries/index.ts'
import { presentBrief, type Stage, stages, tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, pageAt } from '#platform/db/rows.ts'
import { BRACKETS, type DuelResult, forBoth, isOpen, NOBODY, winnerOf } from '#rules/duels/duel.ts'
import { describeSource, duelName, startOfRound } from '#rules/duels/rounds.ts'
import type { Id } from '#rules/ids.ts'
import {
  beingPlayed,
  countRounds,
  duels,
  knownEntryIds,
  playedBy,
  type StoredDuel,
  undecided,
  withReferee,
  withSides,
} from '../brackets/index.ts'
import { groups } from '../groups/index.ts'
import { matches } from '../matches/index.ts'

type Listing = Parsed<'GET /stages/:id/duels', 'query'>

/** The later rounds of a round robin have both their sides too, but it is not their turn. */
const hasItsTurn = and(beingPlayed, isNotNull(duels.matchId))

const first = alias(entries, 'first')
const second = alias(entries, 'second')
const IN_ORDER = [sql`array_position(${sql.param(BRACKETS)}::text[], ${duels.bracket})`, duels.round, duels.position]

/** With its sides' names and its start, by group and in the order of play. */
export function shownDuels(db: Db, which: SQL | undefined) {
  return db
    .select({
      ...getTableColumns(duels),
      startsAt: matches.startsAt,
      first: { name: first.name, logoUrl: first.logoUrl },
      second: { name: second.name, logoUrl: second.logoUrl },
    })
    .from(duels)
    .innerJoin(groups, eq(groups.id, duels.groupId))
    .leftJoin(matches, eq(matches.id, duels.matchId))
    .leftJoin(first, eq(first.id, duels.firstEntryId))
    .leftJoin(second, eq(second.id, duels.secondEntryId))
    .where(which)
    .orderBy(groups.position, ...IN_ORDER)
}
type ShownDuel = Awaited<ReturnType<typeof shownDuels>>[number]

export const forfeitingIds = ({ entryIds }: StoredDuel, { forfeits }: DuelResult) =>
  knownEntryIds({ entryIds: entryIds.filter((_, side) => forfeits[side]) })

export function presentDuel(row: ShownDuel, stage: Stage) {
  const duel = withSides(row)
  const { seeds, entryIds, result, status } = duel
  const winner = winnerOf(duel)
  const sides = forBoth((side) => {
    const team = side === 0 ? row.first : row.second
    const isEmpty = seeds[side] === NOBODY || (!team && status !== 'waiting')
    const from = seeds[side] === null ? describeSource(stage, duel, side) : null
    return { name: team?.name ?? null, logoUrl: team?.logoUrl ?? null, seed: team && seeds[side], isEmpty, from }
  })
  return {
    ...duel,
    _id: duel.id,
    name: duelName(stage, duel),
    sides,
    winnerId: winner === null ? null : entryIds[winner],
    games: result?.games ?? [],
    forfeits: result ? forfeitingIds(duel, result) : [],
    startsAt: row.startsAt ?? startOfRound(stage, duel),
  }
}

function withNameLike(db: Db, { tournamentId }: Stage, search: string): SQL | undefined {
  const found = db
    .select({ id: entries.id })
    .from(entries)
    .where(and(eq(entries.tournamentId, tournamentId), nameContains(search)))
  return or(inArray(duels.firstEntryId, found), inArray(duels.secondEntryId, found))
}

/** A round that has fewer duels than there are parts gives the duel which that part leads to. */
async function inPart(db: Db, which: SQL | undefined, part: number, parts: number): Promise<SQL> {
  const rounds = await countRounds(db, which)
  const ranges = rounds.map(({ bracket, round, duels: count }) => {
    const from = Math.floor(((part - 1) * count) / parts) + 1
    const to = Math.max(from, Math.floor((part * count) / parts))
    return and(eq(duels.bracket, bracket), eq(duels.round, round), between(duels.position, from, to))
  })
  return or(...ranges) ?? sql`false`
}

export async function listDuels(db: Db, stage: Stage, query: Listing): Promise<Parsed<'GET /stages/:id/duels'>> {
  const { groupId, entryId, bracket, round, toRound, parts, part = 1, search, needs } = query
  const inRounds = and(
    eq(duels.stageId, stage.id),
    groupId ? eq(duels.groupId, groupId) : undefined,
    bracket && eq(duels.bracket, bracket),
    round || toRound ? between(duels.round, round ?? 1, toRound ?? round ?? 1) : undefined,
  )
  const which = and(
    inRounds,
    parts ? await inPart(db, inRounds, part, parts) : undefined,
    entryId ? playedBy([entryId]) : undefined,
    search ? withNameLike(db, stage, search) : undefined,
    needs && { result: beingPlayed, play: hasItsTurn, referee: withReferee }[needs],
  )
  const { rows, nextCursor } = await pageAt(shownDuels(db, which), query)
  return { duels: rows.map((row) => presentDuel(row, stage)), nextCursor }
}

/** In every stage, in the order of play. */
export async function duelsOfEntry(db: Db, entryId: Id<'entry'>) {
  const rows = await shownDuels(db, playedBy([entryId]))
  if (rows.length === 0) return []
  const byStage = groupBy(rows, ({ stageId }) => stageId)
  const theirStages = await db
    .select()
    .from(stages)
    .where(inArray(stages.id, [...byStage.keys()]))
    .orderBy(stages.position)
  return theirStages.flatMap((stage) => (byStage.get(stage.id) ?? []).map((row) => presentDuel(row, stage)))
}

/** Of one entry's undecided duels: that whose turn it is, or else the first. */
export function nextOf<Duel extends Pick<ShownDuel, 'matchId' | 'status'>>(inOrder: Duel[]): Duel | undefined {
  return inOrder.find((duel) => isOpen(duel) && duel.matchId) ?? inOrder[0]
}

export async function nextDuelsOf(db: Db, userId: Id<'user'>, now: Date): Promise<Parsed<'GET /user/duels'>> {
  const playing = await db
    .select({ entryId: entries.id, tournament: tournaments, stage: stages })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .innerJoin(stages, eq(stages.tournamentId, tournaments.id))
    .where(and(involvesPlayerOrTeam(db, userId), eq(entries.status, 'confirmed'), unfinished, isDrawnHeadToHead))
  if (playing.length === 0) return []
  const rows = await shownDuels(db, and(playedBy(playing.map(({ entryId }) => entryId)), undecided))
  const next = playing.flatMap(({ entryId, tournament, stage }) => {
    const own = rows.filter(
      (row) => row.stageId === stage.id && [row.firstEntryId, row.secondEntryId].includes(entryId),
    )
    const row = nextOf(own)
    if (!row) return []
    const ownSide = row.firstEntryId === entryId ? (0 as const) : (1 as const)
    return { ...presentDuel(row, stage), tournament: presentBrief(tournament, now), ownSide }
  })
  const startOf = ({ startsAt }: { startsAt: Date | null }) => startsAt?.getTime() ?? Number.MAX_SAFE_INTEGER
  return next.sort((a, b) => startOf(a) - startOf(b))
}

const isDrawnHeadToHead = sql`${stages.format} <> 'points' and ${stages.drawSeed} is not null`

import { and, arrayOverlaps, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { series } from '#hosting/series/index.ts'
import { getLadder, type Ladder, readRoster } from '#hosting/tiers/index.ts'
import { teamMembers, teams } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import { type Db, inSnapshot } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { sharedReads } from '#platform/share-read.ts'
import { daysAfter, mondayOf, presentLobbyRow, weekAt } from '#play/seasons/index.ts'
import { soloCompetitor, teamCompetitor } from '#rules/competitors.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { describeNeed, describeTierRule } from '#rules/tier-words.ts'
import { followLinks } from '#rules/tiers.ts'
import { findDifference } from './difference.ts'
import { presentLadder } from './ladders.ts'
import { isOpenWeekOver } from './moves.ts'
import { byName, readOwners, shownName } from './names.ts'
import { basisOf, latestRecord, lobbiesOfWeek, presentMoves, type TierTable, workOutWeek } from './week.ts'

type Standings = Parsed<'GET /ladders/:id/standings'>
type SharedWeek = Awaited<ReturnType<typeof readWeek>>

const awaitedWeekOf = (ladder: Ladder, now: Date) => (isOpenWeekOver(ladder, now) ? ladder.openWeek : null)

function runningSeriesOf(db: Db, { organizationId, tiers }: Ladder) {
  const tierIds = tiers.map(({ id }) => id)
  return db
    .select({ name: series.name, slug: series.slug, tierIds: series.tierIds })
    .from(series)
    .where(
      and(eq(series.organizationId, organizationId), eq(series.paused, false), arrayOverlaps(series.tierIds, tierIds)),
    )
    .orderBy(series.createdAt)
}

/** All that is the same for every viewer. */
async function readWeek(db: Db, id: Id<'ladder'>, now: Date, day?: string) {
  const ladder = await getLadder(db, id)
  const thisWeek = weekAt(now, ladder.timeZone)
  const monday = day ? mondayOf(day) : thisWeek
  const record = await latestRecord(db, ladder, monday)
  const current = await readRoster(db, ladder)
  const basis = record?.monday === monday ? record.basis : basisOf(ladder, current)
  const { tables, roster } = await workOutWeek(db, ladder, basis, current, monday)
  const toName = [...tables.flatMap(({ absent }) => absent), ...(record?.moves ?? [])]
  const competitors = toName.map(({ competitor }) => competitor)
  const owners = await readOwners(db, competitors)
  const running = await runningSeriesOf(db, ladder)

  const wasSkipped = record?.monday === monday && record.wasSkipped

  function presentTable({ tier, rows, matchesPlayed, absent, directions: due }: TierTable): Standings['table'] {
    const directions: typeof due = wasSkipped ? new Map() : due
    return {
      tierId: tier.id,
      rule: describeTierRule(basis, tier),
      series: running.filter(({ tierIds }) => tierIds.includes(tier.id)),
      matchesPlayed,
      rows: rows.map((row) => ({
        ...presentLobbyRow(row),
        isGone: row.isGone,
        move: directions.get(row.competitor) ?? null,
      })),
      absent: absent
        .toSorted(byName(owners))
        .map((member) => ({ name: shownName(owners, member), goesDown: directions.has(member.competitor) })),
    }
  }
  const answer = {
    ladder: presentLadder(ladder, basis),
    from: monday,
    to: daysAfter(monday, 6),
    earlier: monday > weekAt(ladder.createdAt, ladder.timeZone) ? daysAfter(monday, -7) : null,
    later: monday < thisWeek ? daysAfter(monday, 7) : null,
    isClosed: monday < ladder.openWeek,
    awaitedWeek: awaitedWeekOf(ladder, now),
    record: record
      ? {
          week: record.monday,
          wasSkipped: record.wasSkipped,
          wasCorrected: record.correctedAt !== null,
          moves: presentMoves(record.basis, record.moves, owners),
        }
      : null,
  }
  const presented = tables.map(presentTable)
  return { answer, presented, tables, basis, roster, links: current.links, isThisWeek: monday === thisWeek }
}

/** The viewer's team, or the viewer where only they have a place or a result here. */
async function findOwn(db: Db, week: SharedWeek, userId: Id<'user'>) {
  const { tables, roster, links, basis } = week
  const ownTeams = await db
    .select({ id: teams.id, name: teams.name })
    .from(teamMembers)
    .innerJoin(teams, eq(teams.id, teamMembers.teamId))
    .where(and(eq(teamMembers.userId, userId), eq(teamMembers.game, week.answer.ladder.game)))
  const rowOf = (key: string) => tables.flatMap(({ rows }) => rows).find(({ competitor }) => competitor === key)
  const isKnown = ({ competitor }: { competitor: string }) => roster.members.has(competitor) || rowOf(competitor)
  const asTeam = ownTeams.map(({ id, name }) => ({ competitor: followLinks(links, teamCompetitor(id)), name }))
  const asPlayer = { competitor: followLinks(links, soloCompetitor(userId)), name: msg('You') }
  const own = [...asTeam, asPlayer].find(isKnown) ?? asTeam[0]
  if (!own) return undefined

  const { competitor, name } = own
  const table = tables.find(({ tier }) => tier === roster.tierOf(competitor))
  const need = table
    ? describeNeed(table.tier, basis, table.rows, table.directions, competitor)
    : msg('You are in no tier. Ask the organizer for a place in one')
  return { name, need, tierId: table?.tier.id, entryId: rowOf(competitor)?.latest.entry.entryId ?? null }
}

export async function tierStandings(
  ctx: Context,
  id: Id<'ladder'>,
  { week: day, tierId }: Parsed<'GET /ladders/:id/standings', 'query'>,
  viewerId?: Id<'user'>,
): Promise<Standings> {
  const week = await sharedReads(ctx)(`tiers ${id} ${day && mondayOf(day)}`, () =>
    inSnapshot(ctx.db, (snapshot) => readWeek(snapshot, id, ctx.clock(), day)),
  )
  const own = viewerId && week.isThisWeek ? await findOwn(ctx.db, week, viewerId) : undefined
  const table = week.presented.find((shown) => shown.tierId === (tierId ?? own?.tierId)) ?? onlyRow(week.presented)
  return { ...week.answer, table, own: own ?? null }
}

export async function reviewLadder(db: Db, id: Id<'ladder'>, now: Date): Promise<Parsed<'GET /ladders/:id/review'>> {
  const ladder = await getLadder(db, id)
  const record = await latestRecord(db, ladder)
  const difference = record && (await findDifference(db, ladder, await readRoster(db, ladder), record))
  const running = await runningSeriesOf(db, ladder)
  const awaitedWeek = awaitedWeekOf(ladder, now)
  const awaited = awaitedWeek ? await lobbiesOfWeek(db, ladder, awaitedWeek) : []
  return {
    awaitedWeek,
    unfinished: awaited.filter(({ completedAt }) => !completedAt).map(({ id, name }) => ({ _id: id, name })),
    differingWeek: record && difference?.changes.length ? record.monday : null,
    tiersWithoutSeries: ladder.tiers.filter((tier) => !running.some(({ tierIds }) => tierIds.includes(tier.id))),
  }
}

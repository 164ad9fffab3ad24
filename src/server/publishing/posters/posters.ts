import { DateTime } from 'luxon'
import type { Parsed } from '#contract/calls.ts'
import type { PosterKind } from '#contract/posters.ts'
import { Refusal } from '#contract/refusals.ts'
import { getOrganization } from '#hosting/organizations/index.ts'
import { getSeries } from '#hosting/series/index.ts'
import { getPublishedTournament, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { listGroups, listSlots } from '#play/groups/index.ts'
import { getMatch, matchesOf } from '#play/matches/index.ts'
import { outcomesOf, resolveScope, type Scope, type Table, topPlayers } from '#play/results/index.ts'
import { inContention } from '#rules/advancement.ts'
import { twoDigits } from '#rules/draw.ts'
import { GAMES, type Game, MODE_NAMES, type Mode } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { formatMoney } from '#rules/money.ts'
import { organizationPath, publicPath, seriesPath } from '#rules/paths.ts'
import { type Emblem, type Poster, type PosterRow, tableParts } from '#rules/posters.ts'
import { sumOfKills } from '#rules/results.ts'
import { poolName } from '#rules/rotation.ts'
import { isScrim, SLOT_NAMES } from '#rules/scrims.ts'
import { isDrawn } from '#rules/stages.ts'
import { counted, localTime } from '#rules/words.ts'
import { slotBoard, weeklyTable } from '#workflows/scrims/index.ts'

type Asked = Parsed<'GET /posters/:kind/:id', 'query'>
type Content = Pick<Poster, 'heading' | 'subtitle'> & Partial<Poster>
export type TableReader = (id: Id<'tournament'>, scope: Scope) => Promise<Table>

interface Subject {
  ctx: Context
  tournament: Tournament
  scope: Scope
  tableOf: TableReader
}

const FRAGGERS = 10

const nothingToShow = (why: string) => new Refusal('nothing_to_show', { why })
const emblemOf = (mode: Mode, { name, logoUrl }: { name: string; logoUrl: string | null }): Emblem => ({
  kind: mode === 'solo' ? 'avatar' : 'logo',
  name,
  url: logoUrl,
})
const sideName = (mode: Mode) => (mode === 'solo' ? 'Player' : 'Team')
const afterMatches = (matches: number) => `After ${counted(matches, 'match', 'matches')}`
const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ')

function rowsOf({ game, mode }: { game: Game; mode: Mode }, rows: Table['rows'], qualifying?: number | null) {
  return tableParts(
    rows.map((row) => ({ ...row, emblem: emblemOf(mode, row) })),
    { name: sideName(mode), wins: GAMES[game].words.wins },
    qualifying,
  )
}

/** What a poster shows now, the page that it leads to, and the organization's design. */
export async function readPoster(
  ctx: Context,
  kind: PosterKind,
  id: string,
  { week, ...scope }: Asked,
  tableOf: TableReader,
) {
  const { db } = ctx
  async function hostedBy(organizationId: string, title: string, path: string, content: Content) {
    const { name, logoUrl, colour, design } = await getOrganization(db, organizationId)
    const host = { name, colour, emblem: emblemOf('squad', { name, logoUrl }) }
    const poster: Poster = {
      title,
      host,
      footer: ctx.origin.replace(/^\w+:\/\//, '') + path,
      labels: [],
      rows: [],
      ...content,
    }
    return { poster, design, link: ctx.origin + path }
  }

  if (kind === 'organization') {
    const organization = await getOrganization(db, id)
    const hero = { name: organization.name, emblem: emblemOf('squad', organization), facts: [] }
    return hostedBy(id, 'Tournaments and scrims', organizationPath(organization.slug), {
      heading: 'Organizer',
      subtitle: 'On Assemble',
      hero,
    })
  }
  if (kind === 'week') {
    const series = await getSeries(db, id)
    const { from, to, matchesPlayed, rows } = await weeklyTable(db, series, ctx.clock(), week)
    if (rows.length === 0) throw nothingToShow('This week has no results yet')
    const days = [from, to].map((day) => DateTime.fromISO(day, { locale: 'en' }).toFormat('d LLL')).join(' to ')
    return hostedBy(series.organizationId, series.name, seriesPath(series.slug), {
      heading: 'Weekly table',
      subtitle: joined(days, afterMatches(matchesPlayed)),
      ...rowsOf(series, rows),
    })
  }
  const tournament = await getPublishedTournament(db, id)
  const content = await TOURNAMENT_POSTERS[kind]({ ctx, tournament, scope, tableOf })
  return hostedBy(tournament.organizationId, tournament.name, publicPath(tournament.slug), content)
}

/** The stage and the group that a scope comes to, each named only where there are several. */
async function stageAndGroupOf({ ctx: { db }, tournament: { id }, scope }: Subject) {
  const { stage, groupId } = await resolveScope(db, id, scope)
  const groups = stage ? await listGroups(db, { tournamentId: id, stageId: stage.id }) : []
  const group = groups.length === 1 ? groups[0] : groups.find((group) => group.id === groupId)
  const stages = await stagesOf(db, id)
  const name = joined(stages.length > 1 && stage?.name, groups.length > 1 && group?.name)
  return { stage, group, name }
}

async function table(subject: Subject): Promise<Content> {
  const { ctx, tournament, scope, tableOf } = subject
  const { rows, matchesPlayed, qualifying } = await tableOf(tournament.id, scope)
  if (matchesPlayed === 0) throw nothingToShow('There are no results yet')
  const match = scope.matchId ? await getMatch(ctx.db, scope.matchId) : undefined
  const { stage, name } = await stageAndGroupOf(subject)
  return {
    heading: match ? 'Match result' : 'Points table',
    subtitle: joined(
      name,
      match ? `${match.name}, ${match.map}` : afterMatches(matchesPlayed),
      Boolean(qualifying) && `Top ${stage?.advancePerGroup} qualify`,
    ),
    ...rowsOf(tournament, rows, qualifying),
  }
}

async function slots(subject: Subject): Promise<Content> {
  const { ctx, tournament } = subject
  const { id, mode, startsAt, timeZone } = tournament
  const { stage, group, name } = await stageAndGroupOf(subject)
  const [first] = group ? await matchesOf(ctx.db, { groupId: group.id }) : []
  const list = {
    heading: 'Slot list',
    subtitle: joined(name, (first || !name) && localTime(first?.startsAt ?? startsAt, timeZone)),
    labels: [sideName(mode)],
  }
  const rowOf = (lead: string, entry: Parameters<typeof emblemOf>[1]): PosterRow => ({
    lead,
    name: entry.name,
    emblem: emblemOf(mode, entry),
    figures: [],
  })
  if (isScrim(tournament)) {
    const board = await slotBoard(ctx.db, tournament, ctx.clock())
    const rows = board.map(
      ({ slot, state, entry }): PosterRow =>
        entry
          ? rowOf(twoDigits(slot), entry)
          : { lead: twoDigits(slot), name: SLOT_NAMES[state], figures: [], mark: 'vacant' },
    )
    return { ...list, rows }
  }
  if (!group) throw nothingToShow(stage ? 'Select a group to get its slot list' : 'The groups are not drawn yet')
  const placed = await listSlots(ctx.db, { tournamentId: id, groupId: group.id })
  return {
    ...list,
    rows: placed.map((entry) => rowOf(entry.pool ? poolName(entry.pool) : twoDigits(entry.slot), entry)),
  }
}

async function fraggers(subject: Subject): Promise<Content> {
  const { db } = subject.ctx
  const { id, game, mode } = subject.tournament
  const { stage, group, name } = await stageAndGroupOf(subject)
  const placed = stage ? await listSlots(db, { tournamentId: id, stageId: stage.id, groupId: group?.id }) : []
  const sides = new Map(placed.map((slot) => [slot.entryId, slot]))
  const { rows, matchesPlayed } = await subject.tableOf(id, { stageId: stage?.id, groupId: group?.id })
  const ofStage = stage ? await topPlayers(db, stage) : []
  const players = ofStage.filter(({ entryId }) => sides.has(entryId))
  // Where results give no kills by player, the teams are the fraggers.
  const byTeam = rows
    .filter(({ kills, disqualified, withdrawn }) => kills > 0 && !disqualified && !withdrawn)
    .toSorted((a, b) => b.kills - a.kills)
  const best = (players.length > 0 ? players : byTeam).slice(0, FRAGGERS)
  if (best.length === 0) throw nothingToShow('Nobody has a kill yet')
  return {
    heading: 'Top fraggers',
    subtitle: joined(
      name,
      afterMatches(matchesPlayed),
      players.length > 0 && sumOfKills(players) < sumOfKills(byTeam) && 'Not all kills are known by player',
    ),
    labels: [players.length > 0 ? 'Player' : sideName(mode), GAMES[game].words.kills],
    rows: best.map((row) => {
      const rank = best.findIndex(({ kills }) => kills === row.kills) + 1
      const side = sides.get(row.entryId)
      const note = 'team' in row && mode !== 'solo' ? row.team : undefined
      return {
        lead: String(rank),
        name: row.name,
        note,
        emblem: side && emblemOf(mode, side),
        figures: [row.kills],
        mark: rank === 1 ? 'first' : undefined,
      }
    }),
  }
}

async function isPlayedOut(db: Db, tournament: Tournament): Promise<boolean> {
  const stages = await stagesOf(db, tournament.id)
  const last = stages.at(-1)
  if (!last || !isDrawn(last)) return false
  if (tournament.completedAt) return true
  const outcomes = await outcomesOf(db, tournament, last)
  return outcomes.every(({ finished }) => finished)
}

async function winner({ ctx: { db }, tournament, tableOf }: Subject): Promise<Content> {
  const { id, game, mode, cancelledAt } = tournament
  if (cancelledAt) throw nothingToShow('A cancelled tournament has no winner')
  const over = await isPlayedOut(db, tournament)
  const { rows, matchesPlayed } = await tableOf(id, {})
  const [first, second] = inContention(rows)
  if (!over || !first) throw nothingToShow('The winner is known once the last stage has all its results')
  if (second?.rank === first.rank) throw nothingToShow('First place is still tied')
  const { wins, kills } = GAMES[game].words
  const facts: [string, string][] = [
    ['Points', String(first.total)],
    [wins, String(first.wins)],
    [kills, String(first.kills)],
  ]
  return {
    heading: 'Winner',
    subtitle: afterMatches(matchesPlayed),
    hero: { name: first.name, emblem: emblemOf(mode, first), facts },
  }
}

async function cover({ tournament }: Subject): Promise<Content> {
  const { name, game, mode, entryFee, totalPrizepool, slots, startsAt, timeZone } = tournament
  const facts: [string, string][] = [
    ['Entry', entryFee > 0 ? formatMoney(entryFee) : 'Free'],
    ['Slots', slots.toLocaleString('en-IN')],
  ]
  if (totalPrizepool > 0) facts.unshift(['Prizepool', formatMoney(totalPrizepool)])
  return {
    heading: isScrim(tournament) ? 'Scrim' : 'Tournament',
    title: `${GAMES[game].name} ${MODE_NAMES[mode]}`,
    subtitle: localTime(startsAt, timeZone),
    hero: { name, facts },
  }
}

const TOURNAMENT_POSTERS = { table, slots, fraggers, winner, tournament: cover }

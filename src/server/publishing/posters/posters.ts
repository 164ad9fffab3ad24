import type { Parsed } from '#contract/calls.ts'
import type { PosterKind } from '#contract/posters.ts'
import { Refusal } from '#contract/refusals.ts'
import { getOrganization } from '#hosting/organizations/index.ts'
import { getSeries } from '#hosting/series/index.ts'
import { getPublishedTournament, type Stage, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { followsOf, listSlots } from '#play/groups/index.ts'
import { getMatch, matchesOf } from '#play/matches/index.ts'
import {
  keptProgress,
  type Layout,
  leadingPlayers,
  resolveScope,
  type Scope,
  type Table,
  type TableRow,
} from '#play/results/index.ts'
import { seasonTable, weeklyTable } from '#play/seasons/index.ts'
import { inContention, inFirstPlace } from '#rules/advancement.ts'
import { twoDigits } from '#rules/draw.ts'
import { duelColumns } from '#rules/duels/columns.ts'
import { FORMAT_LABELS, isElimination } from '#rules/formats/names.ts'
import { GAMES, type Game, gameNameOf, type Mode, modeNameOf } from '#rules/games.ts'
import { dayOf, joined, msg, timeOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { organizationPath, publicPath, seasonPath, seriesPath } from '#rules/paths.ts'
import {
  afterMatches,
  duelTableParts,
  type Emblem,
  type LongPoster,
  type PosterRow,
  tableParts,
} from '#rules/posters.ts'
import { poolName } from '#rules/rotation.ts'
import { isScrim, SLOT_NAMES } from '#rules/scrims.ts'
import { shownGroupName, shownMapName, shownMatchName, shownStageName } from '#rules/shown-names.ts'
import { mapLazily } from '#rules/slices.ts'
import { shownSponsors } from '#rules/sponsors.ts'
import { isDrawn } from '#rules/stages.ts'
import { slotBoard } from '#workflows/scrims/index.ts'
import { readBracket } from './read-bracket.ts'
import { seasonContent } from './season-content.ts'
import type { Content, PosterSource } from './sources.ts'

type Asked = Parsed<'GET /posters/:kind/:id', 'query'>

interface Subject {
  ctx: Context
  tournament: Tournament
  layout: Layout
  scope: Scope
  source: PosterSource
}

const FRAGGERS = 10

const nothingToShow = (why: Words) => new Refusal('nothing_to_show', { why })
const emblemOf = (mode: Mode, { name, logoUrl }: { name: string; logoUrl: string | null }): Emblem => ({
  kind: mode === 'solo' ? 'avatar' : 'logo',
  name,
  url: logoUrl,
})
const sideName = (mode: Mode) => (mode === 'solo' ? msg('Player') : msg('Team'))
const afterDuels = (count: number) => msg('After {count, plural, one {# duel} other {# duels}}', { count })

function sideBySide(...parts: (Words | false | undefined)[]): Words {
  return parts.some(Boolean) ? joined(parts, ' · ') : ''
}

function rowsOf(
  { game, mode }: { game: Game; mode: Mode },
  { rows, adjusted, qualifying, championId }: Pick<Table, 'rows' | 'adjusted' | 'qualifying' | 'championId'>,
) {
  const withEmblems = mapLazily(rows, (row) => ({
    ...row,
    emblem: emblemOf(mode, row),
    champion: row.entryId === championId,
  }))
  const words = { name: sideName(mode), wins: GAMES[game].words.wins }
  return tableParts({ rows: withEmblems, adjusted: adjusted(), qualifying }, words)
}

/** What a poster shows now, the page that it leads to, and the organization's design. */
export async function readPoster(
  ctx: Context,
  kind: PosterKind,
  id: string,
  { week, stageId, groupId, matchId }: Asked,
  source: PosterSource,
) {
  const { db } = ctx
  const scope = { stageId, groupId, matchId }
  async function hostedBy(
    organizationId: string,
    title: Words,
    path: string,
    content: Content,
    tournament?: Tournament,
  ) {
    const { name, logoUrl, colour, design, sponsors: organizationSponsors } = await getOrganization(db, organizationId)
    const sponsors = tournament ? shownSponsors({ ...tournament, organizationSponsors }) : organizationSponsors
    const host = { name, colour, emblem: emblemOf('squad', { name, logoUrl }) }
    const poster: LongPoster = {
      title,
      host,
      footer: ctx.origin.replace(/^\w+:\/\//, '') + path,
      sponsors: sponsors.map(({ logoUrl, ground }) => ({ logoUrl, ground })),
      sponsorsLabel: msg('Sponsored by'),
      labels: [],
      rows: [],
      ...content,
    }
    return { poster, design, link: ctx.origin + path }
  }

  if (kind === 'organization') {
    const organization = await getOrganization(db, id)
    const hero = { name: organization.name, emblem: emblemOf('squad', organization), facts: [] }
    return hostedBy(id, msg('Tournaments and scrims'), organizationPath(organization.slug), {
      heading: msg('Organizer'),
      subtitle: msg('On Assemble'),
      hero,
    })
  }
  if (kind === 'week') {
    const series = await getSeries(db, id)
    const { from, to, matchesPlayed, rows } = await weeklyTable(db, series, ctx.clock(), week)
    if (rows.length === 0) throw nothingToShow(msg('This week has no results yet'))
    const days = msg('{from} to {to}', { from: dayOf(from), to: dayOf(to) })
    return hostedBy(series.organizationId, series.name, seriesPath(series.slug), {
      heading: msg('Weekly table'),
      subtitle: sideBySide(days, afterMatches(matchesPlayed)),
      ...rowsOf(series, {
        rows,
        adjusted: () => rows.some(({ adjustment }) => adjustment !== 0),
        qualifying: null,
        championId: null,
      }),
    })
  }
  if (kind === 'season') {
    const table = await seasonTable(ctx, id)
    if (table.rows.length === 0) throw nothingToShow(msg('No event of this season is finished yet'))
    const { organizationId, name, slug } = table.season
    return hostedBy(organizationId, name, seasonPath(slug), seasonContent(table))
  }
  const tournament = await getPublishedTournament(db, id)
  const layout = await source.layoutOf(id)
  const content = await TOURNAMENT_POSTERS[kind]({ ctx, tournament, layout, scope, source })
  return hostedBy(tournament.organizationId, tournament.name, publicPath(tournament.slug), content, tournament)
}

/** The stage and the group that a scope comes to, each named only where there are several. */
async function stageAndGroupOf({ ctx, layout, scope }: Subject) {
  const { stage, groupId } = await resolveScope(ctx.db, layout, scope)
  const groups = [...layout.groups.values()].filter(({ stageId }) => stageId === stage?.id)
  const group = groups.length === 1 ? groups[0] : groups.find((group) => group.id === groupId)
  const name = sideBySide(
    layout.stages.length > 1 && stage && shownStageName(stage.name),
    groups.length > 1 && group && shownGroupName(group.name),
  )
  return { stage, group, name }
}

/** An elimination's table is its bracket, which is worth showing from the draw on. */
async function duelTable(subject: Subject): Promise<Content> {
  const { ctx, tournament, scope, source } = subject
  const { stage, name } = await stageAndGroupOf(subject)
  if (!stage || !isDrawn(stage)) throw nothingToShow(msg('The draw is not made yet'))
  const format = FORMAT_LABELS[stage.format]
  if (isElimination(stage)) {
    return {
      heading: msg('Bracket'),
      subtitle: sideBySide(name, format),
      rows: [],
      rounds: await readBracket(ctx.db, stage),
    }
  }
  const standings = await source.tableOf(tournament.id, { stageId: stage.id, groupId: scope.groupId })
  const { matchesPlayed, qualifying } = standings
  if (matchesPlayed === 0) throw nothingToShow(msg('There are no results yet'))
  const rows = mapLazily(standings.rows, (row) => ({ ...row, emblem: emblemOf(tournament.mode, row) }))
  const columns = duelColumns(stage.format, standings.adjusted())
  return {
    heading: msg('Standings'),
    subtitle: sideBySide(name, format, afterDuels(matchesPlayed), noteOnCut(stage, standings)),
    ...duelTableParts({ rows, qualifying }, columns, sideName(tournament.mode)),
  }
}

function noteOnCut(stage: Stage | undefined, { sorted, qualifying }: Table): Words | false {
  const isCorrected = sorted.now.some(({ drawNote }) => drawNote)
  if (isCorrected) return msg('Corrected after the draw')
  return Boolean(qualifying) && msg('Top {count} qualify', { count: stage?.advancePerGroup ?? 0 })
}

async function table(subject: Subject): Promise<Content> {
  const { ctx, tournament, scope, source } = subject
  if (tournament.headToHead) return duelTable(subject)
  const standings = await source.tableOf(tournament.id, scope)
  const { matchesPlayed } = standings
  if (matchesPlayed === 0) throw nothingToShow(msg('There are no results yet'))
  const match = scope.matchId ? await getMatch(ctx.db, scope.matchId) : undefined
  const { stage, name } = await stageAndGroupOf(subject)
  return {
    heading: match ? msg('Match result') : msg('Points table'),
    subtitle: sideBySide(
      name,
      match ? joined([shownMatchName(match.name), shownMapName(match.map)], ', ') : afterMatches(matchesPlayed),
      noteOnCut(stage, standings),
    ),
    ...rowsOf(tournament, standings),
  }
}

async function slots(subject: Subject): Promise<Content> {
  const { ctx, tournament } = subject
  const { id, mode, startsAt, timeZone, headToHead } = tournament
  const { stage, group, name } = await stageAndGroupOf(subject)
  // A bracket's matches are its duels, of which there may be a thousand.
  const [first] = group && !headToHead ? await matchesOf(ctx.db, { groupId: group.id }) : []
  const list = {
    heading: headToHead ? msg('Seeds') : msg('Slot list'),
    subtitle: sideBySide(name, (first || !name) && timeOf(first?.startsAt ?? startsAt, timeZone)),
    labels: [sideName(mode)],
  }
  const rowOf = (lead: string, entry: Parameters<typeof emblemOf>[1]): PosterRow<Words> => ({
    lead,
    name: entry.name,
    emblem: emblemOf(mode, entry),
    figures: [],
  })
  if (isScrim(tournament)) {
    const board = await slotBoard(ctx.db, tournament, ctx.clock())
    const rows = board.map(
      ({ slot, state, entry }): PosterRow<Words> =>
        entry
          ? rowOf(twoDigits(slot), entry)
          : { lead: twoDigits(slot), name: SLOT_NAMES[state], figures: [], mark: 'vacant' },
    )
    return { ...list, rows }
  }
  if (!group && headToHead)
    throw nothingToShow(stage ? msg('Select a group to get its seeds') : msg('The draw is not made yet'))
  if (!group)
    throw nothingToShow(stage ? msg('Select a group to get its slot list') : msg('The groups are not drawn yet'))
  const placed = await listSlots(ctx.db, { tournamentId: id, groupId: group.id })
  return {
    ...list,
    rows: placed.map((entry) => rowOf(entry.pool ? poolName(entry.pool) : twoDigits(entry.slot), entry)),
  }
}

async function fraggers(subject: Subject): Promise<Content> {
  const { ctx, source } = subject
  const { id, game, mode, headToHead } = subject.tournament
  if (headToHead) throw nothingToShow(msg('Duels count no kills'))
  const { stage, group, name } = await stageAndGroupOf(subject)
  if (!stage || !isDrawn(stage)) throw nothingToShow(msg('Nobody has a kill yet'))
  const { matchesPlayed, mostKills } = await source.tableOf(id, { stageId: stage.id, groupId: group?.id })
  const { players, knownKills } = await leadingPlayers(ctx, stage, group?.id)
  const teams = mostKills(FRAGGERS)
  // Where results give no kills by player, the teams are the fraggers.
  const best = players.length > 0 ? players.slice(0, FRAGGERS) : teams.best
  if (best.length === 0) throw nothingToShow(msg('Nobody has a kill yet'))
  return {
    heading: msg('Top fraggers'),
    subtitle: sideBySide(
      name,
      afterMatches(matchesPlayed),
      players.length > 0 && knownKills < teams.kills && msg('Not all kills are known by player'),
    ),
    labels: [players.length > 0 ? msg('Player') : sideName(mode), GAMES[game].words.kills],
    rows: best.map((row) => {
      const rank = best.findIndex(({ kills }) => kills === row.kills) + 1
      const side = { name: 'team' in row ? row.team : row.name, logoUrl: row.logoUrl }
      const note = 'team' in row && mode !== 'solo' ? row.team : undefined
      return {
        lead: String(rank),
        name: row.name,
        note,
        emblem: emblemOf(mode, side),
        figures: [row.kills],
        mark: rank === 1 ? 'first' : undefined,
      }
    }),
  }
}

async function isPlayedOut({ ctx, tournament, layout }: Subject): Promise<boolean> {
  const last = layout.stages.at(-1)
  if (!last || !isDrawn(last)) return false
  if (tournament.completedAt) return true
  const progress = await keptProgress(ctx)(last)
  return [...progress.values()].every(({ finished }) => finished)
}

/** First place may stay shared, as after a final that both sides forfeit. Until the finish it can still be decided. */
function duelWinners({ mode, completedAt }: Tournament, winners: TableRow[], duels: number): Content {
  const [first] = winners
  if (!first) throw nothingToShow(msg('No team that has played is left to win'))
  const subtitle = afterDuels(duels)
  if (winners.length === 1) {
    const facts = factsOf([
      [msg('Duels won'), first.wins],
      [msg('Drawn##duels'), first.record?.draws],
      [msg('Lost##duels'), first.record?.losses],
    ])
    return { heading: msg('Winner'), subtitle, hero: { name: first.name, emblem: emblemOf(mode, first), facts } }
  }
  if (!completedAt) throw nothingToShow(msg('First place is still tied'))
  const rows = winners.map(
    (row): PosterRow<Words> => ({
      lead: '1',
      name: row.name,
      emblem: emblemOf(mode, row),
      figures: [],
      mark: 'first',
    }),
  )
  return { heading: msg('Joint winners'), subtitle, labels: [sideName(mode)], rows }
}

/** A tournament can be won without winning a match, and a nought is nothing to show off. */
function factsOf(figures: [label: Words, figure: number | undefined][]): [Words, Words][] {
  const worthShowing = figures.filter(([, figure]) => figure)
  return worthShowing.map(([label, figure]) => [label, String(figure)])
}

async function winner(subject: Subject): Promise<Content> {
  const { tournament, source } = subject
  const { id, game, mode, cancelledAt } = tournament
  if (cancelledAt) throw nothingToShow(msg('A cancelled tournament has no winner'))
  const notYet = nothingToShow(msg('The winner is known once the last stage has all its results'))
  if (!(await isPlayedOut(subject))) throw notYet
  const { rows, matchesPlayed } = await source.tableOf(id, {})
  const [first, second] = inContention(rows.slice())
  if (tournament.headToHead) return duelWinners(tournament, inFirstPlace(rows.slice()), matchesPlayed)
  if (!first) throw notYet
  if (second?.rank === first.rank) throw nothingToShow(msg('First place is still tied'))
  const { wins, kills } = GAMES[game].words
  const facts = factsOf([
    [msg('Points'), first.total],
    [wins, first.wins],
    [kills, first.kills],
  ])
  return {
    heading: msg('Winner'),
    subtitle: afterMatches(matchesPlayed),
    hero: { name: first.name, emblem: emblemOf(mode, first), facts },
  }
}

async function cover({ tournament }: Subject): Promise<Content> {
  const { name, entryFee, totalPrizepool, slots, startsAt, timeZone } = tournament
  const facts: [Words, Words][] = [
    [msg('Entry'), entryFee > 0 ? formatMoney(entryFee) : msg('Free')],
    [msg('Slots'), slots.toLocaleString('en-IN')],
  ]
  if (totalPrizepool > 0) facts.unshift([msg('Prizepool'), formatMoney(totalPrizepool)])
  return {
    heading: isScrim(tournament) ? msg('Scrim') : msg('Tournament'),
    title: joined([gameNameOf(tournament), modeNameOf(tournament)]),
    subtitle: timeOf(startsAt, timeZone),
    hero: { name, facts },
  }
}

/** For content that follows from nothing but play. */
function kept(kind: PosterKind, read: (subject: Subject) => Promise<Content>) {
  return ({ ctx, tournament: { id }, scope, source }: Subject) => {
    const { stageId, groupId, matchId } = scope
    // A winner is that of all groups, whatever was asked for.
    const follows = followsOf(id, kind === 'winner' ? undefined : groupId)
    return source.keep([kind, id, stageId, groupId, matchId].join(), follows, async () => {
      // Again, since what is kept must be read after the keeping has begun.
      const tournament = await getPublishedTournament(ctx.db, id)
      const layout = await source.layoutOf(id)
      return read({ ctx, tournament, layout, scope, source })
    })
  }
}

const TOURNAMENT_POSTERS = {
  table: kept('table', table),
  // A scrim's board changes with every entry and hold, and the names of players with their line-ups.
  slots: (subject: Subject) => (isScrim(subject.tournament) ? slots(subject) : kept('slots', slots)(subject)),
  fraggers,
  winner: kept('winner', winner),
  tournament: cover,
}

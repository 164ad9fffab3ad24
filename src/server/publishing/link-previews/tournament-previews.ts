import type { Wire } from '#contract/calls.ts'
import type { Preview } from '#platform/pages/preview.ts'
import { FORMAT_LABELS, isElimination } from '#rules/formats/names.ts'
import { gameNameOf, modeNameOf } from '#rules/games.ts'
import { joined, msg, timeOf } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { entryFormPath, publicPath } from '#rules/paths.ts'
import { isDrawn } from '#rules/stages.ts'
import { eventMarkup } from './event-markup.ts'
import { imageOf, type Link, leadersOf, tableVersion } from './preview-parts.ts'

type Tournament = Wire<'GET /tournaments/:id'>
type Stage = Tournament['stages'][number]
type Shown = Pick<Preview, 'path' | 'image' | 'description'>

function posterOf(link: Link, tournament: Pick<Tournament, '_id' | 'amendedAt'>): string {
  const { amendedAt } = tournament
  return imageOf(link, 'tournament', tournament, amendedAt ? { version: String(Date.parse(amendedAt)) } : undefined)
}

function byline(tournament: Tournament) {
  return msg('{game} {mode}, by {organization}', {
    game: gameNameOf(tournament),
    mode: modeNameOf(tournament),
    organization: tournament.organizationName,
  })
}

function showPoster(link: Link, tournament: Tournament): Shown {
  const { status, entryFee, totalPrizepool } = tournament
  const facts = [
    status === 'cancelled' && msg('Cancelled'),
    byline(tournament),
    timeOf(new Date(tournament.startsAt), tournament.timeZone),
    entryFee > 0 ? msg('Entry {fee}', { fee: formatMoney(entryFee) }) : msg('Free entry'),
    totalPrizepool > 0 && msg('Prizepool {amount}', { amount: formatMoney(totalPrizepool) }),
  ]
  return { path: publicPath(tournament.slug), description: joined(facts, ' · '), image: posterOf(link, tournament) }
}

/** A bracket, or a table once it has a result. */
async function showStage(link: Link, tournament: Tournament, stage: Stage): Promise<Shown | undefined> {
  const { ask, url } = link
  const params = { id: tournament._id }
  const stageId = stage._id
  const allGroups = await ask('GET /tournaments/:id/groups', { params })
  const groups = allGroups.filter((group) => group.stageId === stageId)
  const groupId = groups.find(({ _id }) => _id === url.searchParams.get('group'))?._id
  // Facebook takes its preview from this address, so it has to lead to the same table.
  const isChosen = groupId || url.searchParams.get('round') === stageId
  const chosen = isChosen ? `?${new URLSearchParams({ round: stageId, ...(groupId && { group: groupId }) })}` : ''
  const path = publicPath(tournament.slug) + chosen

  if (isElimination(stage)) {
    const shownGroupId = groups.length > 1 ? (groupId ?? groups[0]?._id) : undefined
    const rounds = await ask('GET /stages/:id/rounds', { params: { id: stageId }, query: { groupId: shownGroupId } })
    const decided = rounds.reduce((sum, round) => sum + round.decided, 0)
    const facts = [byline(tournament), FORMAT_LABELS[stage.format], rounds.find(({ open }) => open > 0)?.name]
    const image = imageOf(link, 'table', tournament, { stageId, version: String(decided) })
    return { path, image, description: joined(facts, ' · ') }
  }

  const table = await ask('GET /tournaments/:id/standings', { params, query: { stageId, groupId } })
  const count = table.matchesPlayed
  if (count === 0) return undefined
  const leaders = leadersOf(table.rows)
  const description = tournament.headToHead
    ? msg('After {count, plural, one {# duel} other {# duels}}: {leaders}', { count, leaders })
    : msg('After {count, plural, one {# match} other {# matches}}: {leaders}', { count, leaders })
  const image = imageOf(link, 'table', tournament, { stageId, groupId, version: tableVersion(count, table.rows) })
  return { path, image, description }
}

export async function tournamentPreview(link: Link, idOrSlug: string): Promise<Preview> {
  const tournament = await link.ask('GET /tournaments/:id', { params: { id: idOrSlug } })
  const { status, headToHead } = tournament
  const stages = tournament.stages.filter(isDrawn)
  const stage = stages.find(({ _id }) => _id === link.url.searchParams.get('round')) ?? stages.at(-1)
  const isUnderWay = headToHead ? status !== 'cancelled' : status === 'live' || status === 'completed'
  const ofStage = stage && isUnderWay ? await showStage(link, tournament, stage) : undefined
  return {
    ...(ofStage ?? showPoster(link, tournament)),
    title: tournament.name,
    noindex: tournament.unlisted,
    subject: eventMarkup(tournament, link.url.origin, posterOf(link, tournament)),
    renders: 'page',
  }
}

/** The same screen as the public one, so it opens with the same answers and code. */
export async function signedInTournamentPreview(link: Link): Promise<Preview> {
  const id = link.url.searchParams.get('id') ?? ''
  const preview = await tournamentPreview(link, id)
  return { ...preview, renders: 'answers', rendersAs: publicPath(id) + link.url.search }
}

export async function entryFormPreview(link: Link, idOrSlug: string): Promise<Preview> {
  const preview = await tournamentPreview(link, idOrSlug)
  return { ...preview, path: entryFormPath(idOrSlug), subject: undefined, renders: 'answers' }
}

export async function embedPreview(link: Link, idOrSlug: string): Promise<Preview> {
  const tournament = await link.ask('GET /tournaments/:id', { params: { id: idOrSlug } })
  return {
    path: publicPath(tournament.slug),
    title: tournament.name,
    description: msg('Live standings, by {organization}', { organization: tournament.organizationName }),
    image: posterOf(link, tournament),
    noindex: true,
    renders: 'page',
  }
}

export async function claimPreview(link: Link, code: string): Promise<Preview> {
  const { tournament, entry } = await link.ask('GET /claim', { query: { code } })
  return {
    path: publicPath(tournament.slug),
    title: msg('{team} in {tournament}', { team: entry.name, tournament: tournament.name }),
    description: tournament.headToHead
      ? msg('Claim your place in the line-up, to get the lobby code, alerts and your record of duels.')
      : msg('Claim your place in the line-up, to get the room ID, alerts and your match record.'),
    image: posterOf(link, tournament),
    noindex: true,
    renders: 'answers',
  }
}

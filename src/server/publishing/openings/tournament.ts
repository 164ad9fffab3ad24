import { and, eq } from 'drizzle-orm'
import { calls, type Parsed } from '#contract/calls.ts'
import { ID } from '#contract/fields.ts'
import { firstTab, LATEST_NEWS } from '#contract/first-inputs.ts'
import type { FirstAnswer } from '#contract/site.ts'
import { countSeats, involvesPlayerOrTeam } from '#hosting/entries/index.ts'
import { organizationsOf } from '#hosting/organizations/index.ts'
import {
  getTournament,
  type HostedTournament,
  listAmendments,
  presentTournament,
  stagesOf,
} from '#hosting/tournaments/index.ts'
import type { Caller } from '#people/accounts/index.ts'
import { gameProfilesOf, presentGameProfile } from '#people/game-profiles/index.ts'
import { alertSettingsOf } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import { pageAt } from '#platform/db/rows.ts'
import { sharedReads } from '#platform/share-read.ts'
import { announcementsOfPlayer } from '#play/announcements/index.ts'
import { disputes, disputesWhere } from '#play/disputes/index.ts'
import { listDuels } from '#play/duels/index.ts'
import { keptGroupNames } from '#play/groups/index.ts'
import { matchesOf, presentMatch } from '#play/matches/index.ts'
import type { Id } from '#rules/ids.ts'
import { currentEntry, playsIn } from '#rules/own-entries.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { isDrawn } from '#rules/stages.ts'
import { statusAt } from '#rules/status.ts'
import { ownBans } from '#workflows/bans/index.ts'
import { claimLinkOf, typedUidOf, usualSquad } from '#workflows/lineups/index.ts'
import { answer, firstPage } from './answer.ts'
import { type Lobby, readLobbies, readRooms } from './lobbies.ts'
import { type OwnEntry, readEntries, readPlayer, teamAnswers } from './player.ts'

type Asked = Parsed<'GET /openings/tournaments/:id', 'query'>

interface Visit {
  ctx: Context
  caller: Caller
  me: Awaited<ReturnType<typeof readPlayer>>['me']
  tournament: HostedTournament
  /** The staff see more of announcements and disputes, and ask for those themselves. */
  isStaff: boolean
}

const firstPaging = calls['GET /entries'].query.parse({})

/** What a visitor's page brings along too. */
async function publicAnswers({ ctx, tournament }: Visit, address: string, withGroups: boolean): Promise<FirstAnswer[]> {
  const whole = await presentTournament(ctx, tournament, countSeats)
  const answers = [answer('GET /tournaments/:id', { params: { id: address } }, whole)]
  if (!withGroups) return answers
  const { groups } = await keptGroupNames(ctx)(tournament.id)
  return [...answers, answer('GET /tournaments/:id/groups', { params: { id: whole._id } }, groups)]
}

/** The ways in, for one who has no entry. */
async function entryAnswers({ ctx, caller: { userId }, me, tournament }: Visit): Promise<FirstAnswer[]> {
  const { id, game, mode, teamSize, typedLineups } = tournament
  const typedUid = await typedUidOf(ctx.db, userId, tournament)
  const answers = [answer('GET /tournaments/:id/typed-uid', { params: { id } }, typedUid)]
  if (!['upcoming', 'registration'].includes(statusAt(tournament, ctx.clock()))) return answers

  answers.push(answer('GET /user/bans', {}, await ownBans(ctx.db, userId, ctx.clock())))
  if (typedLineups) {
    const squad = await usualSquad(ctx.db, userId, { game, mode, teamSize })
    return [...answers, answer('GET /squad', { query: { game, mode, teamSize } }, squad)]
  }
  const profiles = await gameProfilesOf(ctx.db, userId)
  const ofGame = me.teamInfo.filter(({ teamForWhichGame }) => mode !== 'solo' && teamForWhichGame === game)
  const teamIds = ofGame.map(({ teamId }) => teamId)
  const ofTeam = await teamAnswers(ctx, userId, teamIds)
  return [...answers, answer('GET /gamingInfo/get', {}, profiles.map(presentGameProfile)), ...ofTeam]
}

/** For the members of the entry's team, while a place is unclaimed. */
function claimAnswers({ ctx, me, tournament }: Visit, { entry, players }: OwnEntry): FirstAnswer[] {
  const isMember = me.teamInfo.some(({ teamId }) => teamId === entry.teamId)
  if (!isMember || players.every(({ userId }) => userId)) return []
  return [answer('GET /entries/:id/claim-link', { params: { id: entry.id } }, claimLinkOf(ctx, entry, tournament))]
}

async function scheduleAnswer({ ctx, tournament }: Visit, id: Id<'group'>): Promise<FirstAnswer[]> {
  const scheduled = await matchesOf(ctx.db, { groupId: id })
  const inThisTournament = scheduled.filter(({ tournamentId }) => tournamentId === tournament.id)
  if (inThisTournament.length < scheduled.length) return []
  const shown = scheduled.map((match) => presentMatch(ctx, match, tournament, 'public'))
  return [answer('GET /groups/:id/matches', { params: { id } }, shown)]
}

async function roomAnswers({ ctx, caller, tournament: { id }, isStaff }: Visit, lobby: Lobby): Promise<FirstAnswer[]> {
  const { answers, scheduled } = await readRooms(ctx, [lobby])
  if (isStaff || scheduled.every(isUnplayed)) return answers
  const own = and(eq(disputes.tournamentId, id), involvesPlayerOrTeam(ctx.db, caller.userId))
  const { rows, nextCursor } = await pageAt(disputesWhere(ctx.db, own), firstPaging)
  return [...answers, answer('GET /tournaments/:id/disputes', { params: { id } }, { disputes: rows, nextCursor })]
}

/** In place of the entry's groups, since a bracket is one group of any size. */
async function ownDuelAnswers({ ctx, tournament }: Visit, { entry }: OwnEntry): Promise<FirstAnswer[]> {
  if (entry.status !== 'confirmed' || !tournament.drawnAt) return []
  const stage = (await stagesOf(ctx.db, tournament.id)).findLast(isDrawn)
  if (!stage) return []
  const query = { entryId: entry.id }
  const listed = await listDuels(ctx.db, stage, { ...firstPaging, ...query })
  return [answer('GET /stages/:id/duels', { params: { id: stage.id }, query }, listed)]
}

async function tabAnswers(visit: Visit, tab: Asked['tab'], current?: OwnEntry, askedGroupId?: Id<'group'>) {
  const { ctx, caller, tournament, isStaff } = visit
  const { userId } = caller
  const { headToHead } = tournament
  const params = { id: tournament.id }
  const { lobbies, answers } = await readLobbies(ctx.db, current && !headToHead ? [current] : [])
  const [lobby] = lobbies
  const groupId = headToHead ? undefined : (askedGroupId ?? lobby?.groupId)
  const seesRooms = tab === 'matches' && lobby && groupId === lobby.groupId && playsIn(lobby, userId)
  const hasResults = ['live', 'completed'].includes(statusAt(tournament, ctx.clock()))
  const showsEntry = !hasResults || tab === 'details'

  if (headToHead && current) answers.push(...(await ownDuelAnswers(visit, current)))
  if (current?.entry.status === 'confirmed' && !isStaff) {
    const announced = await announcementsOfPlayer(ctx, userId, tournament.id, LATEST_NEWS)
    answers.push(firstPage('GET /tournaments/:id/announcements', { params, query: LATEST_NEWS }, announced))
  }
  if (tab === 'details' && tournament.amendedAt) {
    const amended = await listAmendments(ctx.db, tournament.id, LATEST_NEWS)
    answers.push(firstPage('GET /tournaments/:id/amendments', { params, query: LATEST_NEWS }, amended))
  }
  if (seesRooms) answers.push(...(await roomAnswers(visit, lobby)))
  else if (tab !== 'details' && groupId) answers.push(...(await scheduleAnswer(visit, groupId)))
  if (seesRooms || (showsEntry && current)) answers.push(answer('GET /alerts', {}, await alertSettingsOf(ctx, caller)))
  if (showsEntry && current) answers.push(...claimAnswers(visit, current))
  if (showsEntry && !current) answers.push(...(await entryAnswers(visit)))
  if (showsEntry && current?.entry.teamId) answers.push(...(await teamAnswers(ctx, userId, [current.entry.teamId])))
  return answers
}

export async function openTournament(ctx: Context, caller: Caller, idOrSlug: string, asked: Asked) {
  const { db } = ctx
  const { userId } = caller
  const share = sharedReads(ctx)
  const readTournament = () => share(`tournament ${idOrSlug}`, () => getTournament(db, idOrSlug))
  const { me, answers } = await readPlayer(ctx, userId)
  const organizations = await organizationsOf(db, userId)
  answers.push(answer('GET /organizations', {}, organizations))

  // An entry brings its tournament along.
  const bySlug = ID.test(idOrSlug) ? undefined : await readTournament()
  const tournamentId = bySlug?.id ?? idOrSlug
  const { own, listed } = await readEntries(ctx, userId, { ...firstPaging, tournamentId })
  const tournament = bySlug ?? own[0]?.tournament ?? (await readTournament())
  // The page's own call then says whether they may see the draft.
  if (!tournament.publishedAt) return answers
  answers.push(answer('GET /entries', { query: { tournamentId } }, listed))

  const status = statusAt(tournament, ctx.clock())
  const tab = asked.tab ?? firstTab(tournament.headToHead, Boolean(tournament.drawnAt), status)
  const isStaff = organizations.some(({ _id }) => _id === tournament.organizationId)
  const visit = { ctx, caller, me, tournament, isStaff }
  answers.push(...(await tabAnswers(visit, tab, currentEntry(own, userId), asked.groupId)))
  if (asked.only === 'own') return answers
  const withGroups = tab !== 'details'
  // The row was read by this caller, so only those who read the same one may share what is made of it.
  const key = `opening ${idOrSlug} ${withGroups} ${JSON.stringify(tournament)}`
  const forEveryone = await share(key, () => publicAnswers(visit, idOrSlug, withGroups))
  return [...answers, ...forEveryone]
}

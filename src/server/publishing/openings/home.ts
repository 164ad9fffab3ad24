import { inArray } from 'drizzle-orm'
import { calls } from '#contract/calls.ts'
import { PRIZES_TO_ANSWER, RUNNING_ENTRIES, TOURNAMENTS_IN_A_PAGE } from '#contract/first-inputs.ts'
import type { FirstAnswer } from '#contract/site.ts'
import { countSeats } from '#hosting/entries/index.ts'
import {
  featuredTournaments,
  type HostedTournament,
  listTournaments,
  presentListed,
  presentWhole,
  stages,
} from '#hosting/tournaments/index.ts'
import { prizesOf } from '#money/prizes/index.ts'
import type { Caller } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { sharedReads } from '#platform/share-read.ts'
import { nextDuelsOf } from '#play/duels/index.ts'
import { keptGroupNames } from '#play/groups/index.ts'
import type { Match } from '#play/matches/index.ts'
import { mayHaveDuels, playsIn } from '#rules/own-entries.ts'
import { isNear, isUnplayed } from '#rules/schedule.ts'
import { answer, firstPage } from './answer.ts'
import { readLobbies, readRooms } from './lobbies.ts'
import { readEntries, readPlayer, teamAnswers } from './player.ts'

const FIRST_LISTING = { kind: 'tournament', limit: TOURNAMENTS_IN_A_PAGE }
const listingFilter = { ...calls['GET /admin/getTournamentMatches'].query.parse(FIRST_LISTING), forStaff: false }
const runningFilter = calls['GET /entries'].query.parse(RUNNING_ENTRIES.query)
const prizeFilter = calls['GET /payouts'].query.parse(PRIZES_TO_ANSWER.query)

/** A device keeps the pages of so many tournaments, for when there is no signal. */
const MOST_SENT_AHEAD = 3

/** The tournaments in which Home may show a room card. */
function playedSoon(own: { tournament: HostedTournament }[], scheduled: Match[], now: Date): HostedTournament[] {
  const near = scheduled.filter((match) => isUnplayed(match) && isNear(match.startsAt.getTime() - now.getTime()))
  const nearestIds = [...new Set(near.map(({ tournamentId }) => tournamentId))].slice(0, MOST_SENT_AHEAD)
  return nearestIds.flatMap((id) => own.find(({ tournament }) => tournament.id === id)?.tournament ?? [])
}

/** What is the same for all who play today in `ownTournaments`: the list, and the pages that their room cards lead to. */
async function publicAnswers(ctx: Context, ownTournaments: HostedTournament[]): Promise<FirstAnswer[]> {
  const { db } = ctx
  const now = ctx.clock()
  const { rows: listed, ...page } = await listTournaments(db, listingFilter, now)
  const featured = await featuredTournaments(db, now)
  const everyId = [...listed, ...featured, ...ownTournaments].map(({ id }) => id)
  const seats = await countSeats(db, everyId, now)
  const present = (row: HostedTournament) => presentListed(row, now, seats.get(row.id))
  const answers = [
    firstPage('GET /admin/getTournamentMatches', { query: FIRST_LISTING }, { ...page, matches: listed.map(present) }),
    answer('GET /featured-tournament', {}, featured.map(present)[0] ?? null),
  ]
  if (ownTournaments.length === 0) return answers

  const ownIds = ownTournaments.map(({ id }) => id)
  const everyStage = await db.select().from(stages).where(inArray(stages.tournamentId, ownIds)).orderBy(stages.position)
  for (const tournament of ownTournaments) {
    const params = { id: tournament.id }
    const itsStages = everyStage.filter(({ tournamentId }) => tournamentId === tournament.id)
    const { groups } = await keptGroupNames(ctx)(tournament.id)
    const whole = presentWhole(tournament, itsStages, now, seats.get(tournament.id))
    answers.push(answer('GET /tournaments/:id', { params }, whole))
    answers.push(answer('GET /tournaments/:id/groups', { params }, groups))
  }
  return answers
}

export async function openHome(ctx: Context, { userId }: Caller): Promise<FirstAnswer[]> {
  const { me, answers: ofPlayer } = await readPlayer(ctx, userId)
  const firstTeamIds = me.teamInfo.slice(0, 1).map(({ teamId }) => teamId)
  const ofTeams = await teamAnswers(ctx, userId, [...firstTeamIds, ...me.teamInviteRequests])

  const { own, listed } = await readEntries(ctx, userId, runningFilter)
  const playing = own.filter((ownEntry) => playsIn(ownEntry, userId) && !ownEntry.tournament.headToHead)
  const { lobbies, answers: ofGroups } = await readLobbies(ctx.db, playing)
  const { answers: ofRooms, scheduled } = await readRooms(ctx, lobbies)
  const ofDuels = listed.entries.some(mayHaveDuels)
    ? [answer('GET /user/duels', {}, await nextDuelsOf(ctx.db, userId, ctx.clock()))]
    : []

  const sentAhead = playedSoon(playing, scheduled, ctx.clock())
  const ofEntries = sentAhead.map(({ id: tournamentId }) => {
    const inIt = listed.entries.filter((entry) => entry.tournamentId === tournamentId)
    return answer('GET /entries', { query: { tournamentId } }, { entries: inIt, nextCursor: null })
  })
  // The rows were read by this caller, so only those who read the same ones may share what is made of them.
  const key = `home ${JSON.stringify(sentAhead)}`
  const forEveryone = await sharedReads(ctx)(key, () => publicAnswers(ctx, sentAhead))
  const running = answer('GET /entries', RUNNING_ENTRIES, listed)
  const prizes = answer('GET /payouts', PRIZES_TO_ANSWER, await prizesOf(ctx, userId, prizeFilter))
  return [...ofPlayer, ...ofTeams, running, prizes, ...ofGroups, ...ofRooms, ...ofDuels, ...ofEntries, ...forEveryone]
}

import { and, eq, inArray, isNull } from 'drizzle-orm'
import { accountIdsOf, type Entry, entries, entriesWhere, lineupsOf } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { users } from '#people/accounts/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { inPrizeOrder, prizeKey, titleOf } from '#rules/prizes.ts'
import { type Payout, recipientKey } from './queries.ts'
import { payouts } from './tables.ts'
import { storedWinners, type Winner } from './winners.ts'

/** An entry, or one player of it, whose prizes and transfers are set against each other. */
export interface Recipient {
  name: Words
  /** Null for an invited team, and where every account that could be paid has been deleted. */
  payeeId: Id<'user'> | null
  /** The rest of the line-up, where the prizes are the whole entry's. */
  teamMateIds: Id<'user'>[]
  holds: Winner[]
  /** As of the finish before this one. */
  held: Winner[]
  /** Oldest first. */
  payouts: Payout[]
}

const isSet = <T>(value: T | null | undefined): value is T => value !== null && value !== undefined

async function leadersOf(db: Db, about: Entry[]): Promise<Map<Id<'team'> | null, Id<'user'>>> {
  const teamIds = about.map(({ teamId }) => teamId).filter(isSet)
  const leaders = await db
    .select()
    .from(teamMembers)
    .where(and(inArray(teamMembers.teamId, teamIds), eq(teamMembers.role, 'teamLeader')))
  return new Map(leaders.map(({ teamId, userId }) => [teamId, userId]))
}

async function notDeleted(db: Db, userIds: (Id<'user'> | null)[]): Promise<Set<Id<'user'>>> {
  const found = await db
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.id, userIds.filter(isSet)), isNull(users.deletedAt)))
  return new Set(found.map(({ id }) => id))
}

/**
 * A prize can pass between an entry and its own leader, who is paid either way. What they were sent for it then goes
 * with it, or they would be owed it a second time.
 */
function followingItsPrize(payout: Payout, winners: Winner[], leaderId: Id<'user'> | undefined): Payout {
  const ofEntry = winners.filter(({ entryId }) => entryId === payout.entryId)
  const winner = ofEntry.find((winner) => prizeKey(titleOf(winner)) === prizeKey(titleOf(payout)))
  if (!payout.sentAt || !winner) return payout
  const isSamePayee = payout.payeeId === (winner.playerId ?? leaderId)
  return isSamePayee ? { ...payout, playerId: winner.playerId } : payout
}

/** Everyone who is among `winners`, or was at an earlier finish. */
export async function recipientsOf(db: Db, tournament: Tournament, winners: Winner[]): Promise<Recipient[]> {
  const earlier = inPrizeOrder(await storedWinners(db, tournament))
  const recorded = await db
    .select()
    .from(payouts)
    .where(eq(payouts.tournamentId, tournament.id))
    .orderBy(payouts.createdAt, payouts.id)
  const entryIds = [...winners, ...earlier, ...recorded].map(({ entryId }) => entryId)
  const about = await entriesWhere(db, tournament.id, inArray(entries.id, entryIds))
  const lineups = groupBy(await lineupsOf(db, entryIds), ({ entryId }) => entryId)
  const leaders = await leadersOf(db, about)
  const leaderOfEntry = new Map(about.map(({ id, teamId }) => [id, leaders.get(teamId)]))
  const stored = recorded.map((payout) => followingItsPrize(payout, winners, leaderOfEntry.get(payout.entryId)))
  const mentions = [...winners, ...earlier, ...stored]
  const accounts = await notDeleted(db, [
    ...leaders.values(),
    ...[...lineups.values()].flatMap(accountIdsOf),
    ...about.map(({ registeredBy }) => registeredBy),
    ...mentions.map(({ playerId }) => playerId),
    ...stored.map(({ payeeId }) => payeeId),
  ])

  const keyOf = (row: Winner | Payout) => recipientKey(tournament, row)
  return [...groupBy(mentions, keyOf)].map(([key, [{ entryId, playerId }]]) => {
    const isOwn = (row: Winner | Payout) => keyOf(row) === key
    const entry = onlyRow(about.filter(({ id }) => id === entryId))
    const lineup = lineups.get(entryId) ?? []
    const own = stored.filter(isOwn)
    const leaderId = leaderOfEntry.get(entryId)
    const earlierId = own.at(-1)?.payeeId
    // Whoever was to be paid before still is, unless the entry was taken off their account. A team that has disbanded
    // has no leader.
    const belongs = lineup.some(({ userId }) => userId === earlierId) || earlierId === entry.registeredBy
    const keptId = belongs || (entry.teamId && !leaderId) ? earlierId : undefined
    const inLine = playerId ? [playerId] : [keptId, leaderId, entry.registeredBy]
    const player = playerId && tournament.mode !== 'solo' && lineup.find(({ userId }) => userId === playerId)
    const payeeId = inLine.filter(isSet).find((id) => accounts.has(id)) ?? null
    return {
      name: player ? msg('{player} of {team}', { player: player.inGameName, team: entry.name }) : entry.name,
      payeeId,
      teamMateIds: playerId ? [] : accountIdsOf(lineup).filter((id) => id !== payeeId && accounts.has(id)),
      holds: winners.filter(isOwn),
      held: earlier.filter(isOwn),
      payouts: own,
    }
  })
}

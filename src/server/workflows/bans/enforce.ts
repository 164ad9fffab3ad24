import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm'
import { type Ban, playerSubjects, reasonOf, subjectsOfKind, uidsAmong } from '#hosting/bans/index.ts'
import {
  captainSubjects,
  dropPlayer,
  type Entry,
  entries,
  entriesWhere,
  entrySubjects,
  invalidatePasses,
  isInDraw,
  isRunning,
  knownAs,
  type LineupPlace,
  leaderIdOf,
  lineups,
  lineupsOf,
  removeInvitedTeam,
  unfinishedEntries,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { isOver, lockTournament, type Tournament, tournaments, unfinished } from '#hosting/tournaments/index.ts'
import { orders, paidSeats } from '#money/payments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { banCovers } from '#rules/bans.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { tournamentPath } from '#rules/paths.ts'
import { rejectEntry } from '../withdrawals/index.ts'
import { readersOf, teamsLedBy } from './readers.ts'

// What a ban does to the entries that exist. Each function gives that as sentences, for the preview and the answer.

/** A condition on `entries` that the indexes can answer. It may find more than the ban follows. */
function mayBeFollowed(db: Db, { subjects, organizationId }: Ban, readerIds: Id<'user'>[]): SQL | undefined {
  const teamIds = subjectsOfKind(subjects, 'team')
  const nameKeys = subjectsOfKind(subjects, 'name')
  const uids = uidsAmong(subjects).map(({ gameUid }) => gameUid)
  const isBannedPlayer = or(
    inArray(lineups.userId, subjectsOfKind(subjects, 'account')),
    inArray(lineups.gameUid, uids),
  )
  const withBannedPlayer = db
    .select({ id: lineups.entryId })
    .from(lineups)
    .innerJoin(tournaments, eq(tournaments.id, lineups.tournamentId))
    .where(and(eq(tournaments.organizationId, organizationId), unfinished, isBannedPlayer))
  return and(
    eq(tournaments.organizationId, organizationId),
    or(
      inArray(entries.teamId, teamIds),
      inArray(entries.reservedFor, teamIds),
      inArray(entries.teamId, teamsLedBy(db, readerIds)),
      ...nameKeys.map(knownAs),
      inArray(entries.id, withBannedPlayer),
    ),
  )
}

export async function enforceBan(ctx: Context, tx: Tx, ban: Ban): Promise<Words[]> {
  const readerIds = await readersOf(tx, ban)
  const found = await unfinishedEntries(tx, sql`${mayBeFollowed(tx, ban, readerIds)}`)
  const effects: Words[] = []
  for (const { entry, tournament } of found) {
    if (banCovers(ban, tournament)) effects.push(...(await enforceOnEntry(ctx, tx, ban, tournament, entry)))
  }
  return effects
}

/** It takes the tournament's lock only to change something, since the caller may hold that of a drawn one. */
export async function enforceOnEntry(
  ctx: Context,
  tx: Tx,
  ban: Ban,
  seenTournament: Tournament,
  seenEntry: Entry,
): Promise<Words[]> {
  const wasDrawn = await isInDraw(tx, seenTournament, seenEntry)
  const tournament = wasDrawn ? seenTournament : await lockTournament(tx, seenTournament.id)
  const [entry] = await entriesWhere(tx, tournament.id, eq(entries.id, seenEntry.id))
  if (!entry || !isRunning(entry, ctx.clock()) || isOver(tournament)) return []

  const isFollowed = (subjects: string[]) => subjects.some((subject) => ban.subjects.includes(subject))
  const lineup = await lineupsOf(tx, [entry.id])
  const banned = lineup.filter((player) => isFollowed(playerSubjects(tournament.game, player)))
  const isBannedTeam = isFollowed(entrySubjects(entry))
  const captains = await captainSubjects(tx, tournament, [entry])
  const isBannedCaptain = isFollowed(captains.get(entry.id) ?? [])
  if (!isBannedTeam && !isBannedCaptain && banned.length === 0) return []
  if (await isInDraw(tx, tournament, entry)) {
    return [
      msg('{team} stays in {tournament}, which is drawn, and is marked under its Entries', {
        team: entry.name,
        tournament: tournament.name,
      }),
    ]
  }
  const losesEveryone = tournament.mode === 'solo' || (banned.length > 0 && banned.length === lineup.length)
  if (isBannedTeam || losesEveryone) return [await removeEntry({ ...ctx, db: tx }, ban, tournament, entry)]

  const effects: Words[] = []
  if (banned.length > 0) effects.push(await dropBannedPlayers(ctx, tx, tournament, entry, banned, isBannedCaptain))
  if (isBannedCaptain) {
    effects.push(
      msg(
        'The banned player is the captain of {team}, so it is marked under the Entries of {tournament} until it has another, or you reject it',
        { team: entry.name, tournament: tournament.name },
      ),
    )
  }
  return effects
}

async function removeEntry(ctx: Context, ban: Ban, tournament: Tournament, entry: Entry): Promise<Words> {
  if (entry.reservedFor) {
    await removeInvitedTeam(ctx, entry.id)
    return msg('{team} loses its reserved slot in {tournament}', { team: entry.name, tournament: tournament.name })
  }
  const [paid] = await paidSeats(ctx.db, eq(orders.entryId, entry.id))
  await rejectEntry(ctx, entry.id, msg('Banned: {reason}', { reason: reasonOf(ban) }))
  if (paid)
    return msg('{team} is removed from {tournament}, and gets {amount} back', {
      team: entry.name,
      tournament: tournament.name,
      amount: formatMoney(paid.payment.amount),
    })
  return msg('{team} is removed from {tournament}', { team: entry.name, tournament: tournament.name })
}

/** The others have done nothing, so the entry keeps its slot. */
async function dropBannedPlayers(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  banned: LineupPlace[],
  isBannedCaptain: boolean,
) {
  for (const { position, inGameName, userId } of banned) {
    await dropPlayer(tx, tournament, entry.id, eq(lineups.position, position))
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Took {player}, who is banned, out of the line-up of {team}', { player: inGameName, team: entry.name }),
      userId,
    )
  }
  const names = namesOf(banned.map(({ inGameName }) => ({ name: inGameName })))
  const captainId = await leaderIdOf(tx, entry)
  // A squad is always picked with its leader.
  const wayOut = isBannedCaptain
    ? msg('Hand over the lead of your team, so that its new leader can fill the line-up')
    : msg('Check the line-up before it plays')
  await notify(ctx, tx, captainId ? [captainId] : [], {
    kind: 'entry',
    subject: msg('Check your line-up for {tournament}', { tournament: tournament.name }),
    text: msg('A ban has taken {players} out of the line-up of {team} for {tournament}. {advice}', {
      players: names,
      team: entry.name,
      tournament: tournament.name,
      advice: wayOut,
    }),
    path: `${tournamentPath(tournament.id)}&tab=details`,
    aboutId: banned[0]?.userId,
  })
  await invalidatePasses(ctx, tx, [entry])
  return msg('{team} keeps its slot in {tournament}, without {players}', {
    team: entry.name,
    tournament: tournament.name,
    players: names,
  })
}

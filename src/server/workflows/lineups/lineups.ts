import { and, eq, lte, or } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  accountIdsOf,
  checkEntrant,
  dropPlayer,
  type Entry,
  entries,
  getEntry,
  isRunning,
  lineups,
  setLineup,
  shownStatus,
  unfinishedEntries,
} from '#hosting/entries/index.ts'
import { logChange, staffIds } from '#hosting/organizations/index.ts'
import { getTournament, lockRunningTournament, lockTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import { getTeam, invalidateTeamPages, type Team } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { matches, participants } from '#play/matches/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { retypedLineup } from './retype.ts'

/** From the start of its first match, since the result may be posted long after. */
export async function hasPlayed(db: Db, entryId: Id<'entry'>, now: Date): Promise<boolean> {
  const begun = await db
    .select({ id: matches.id })
    .from(participants)
    .innerJoin(matches, eq(matches.id, participants.matchId))
    .where(and(eq(participants.entryId, entryId), or(eq(matches.hasResult, true), lte(matches.startsAt, now))))
    .limit(1)
  return begun.length > 0
}

/** An entry that was invited by name and taken over late has no line-up to protect. */
export async function isLineupFinal(db: Db, entryId: Id<'entry'>, now: Date): Promise<boolean> {
  const places = await db.$count(lineups, eq(lineups.entryId, entryId))
  return places > 0 && hasPlayed(db, entryId, now)
}

function teamIdOf({ teamId }: Entry): Id<'team'> {
  if (!teamId) throw notFound("team's entry")
  return teamId
}

type NewLineup = Parsed<'PUT /entries/:id/lineup', 'body'>

/** The new line-up passes the same checks as one that registers. Staff may change it after it has begun to play. */
export function changeLineup(ctx: Context, userId: Id<'user'>, entryId: Id<'entry'>, wanted: NewLineup) {
  return ctx.db.transact(async (tx) => {
    const unlocked = await getEntry(tx, entryId)
    const unlockedTournament = await getTournament(tx, unlocked.tournamentId)
    const { players, typed } = wanted.players
      ? await retypedLineup(ctx, tx, userId, unlockedTournament, unlocked, { ...wanted, players: wanted.players })
      : await pickedLineup(ctx, tx, unlockedTournament, unlocked, wanted.lineup)
    const tournament = await lockRunningTournament(tx, unlocked.tournamentId)
    const entry = await getEntry(tx, entryId)
    if (!isRunning(entry, ctx.clock())) throw new Refusal('entry_over')
    const admins = await staffIds(tx, tournament.organizationId)
    if (admins.includes(userId))
      await logChange(ctx, tx, tournament, msg('Changed the line-up of {team}', { team: entry.name }))
    else if (await isLineupFinal(tx, entryId, ctx.clock())) throw new Refusal('lineup_played')
    if (typed) await tx.update(entries).set(typed).where(eq(entries.id, entryId))
    const changed = await setLineup(ctx, tx, tournament, entry, players, typed && 'players')
    const before = accountIdsOf(changed.before)
    const after = accountIdsOf(changed.after)
    function notifyPlayers(to: Id<'user'>[], text: Words) {
      return notify(ctx, tx, to, { kind: 'entry', text, path: tournamentPath(tournament.id) })
    }
    const removed = before.filter((id) => !after.includes(id))
    const added = after.filter((id) => !before.includes(id))
    await notifyPlayers(
      removed,
      msg('You are no longer in the line-up of {team} for {tournament}', {
        team: entry.name,
        tournament: tournament.name,
      }),
    )
    await notifyPlayers(
      added,
      msg('You are now in the line-up of {team} for {tournament}', { team: entry.name, tournament: tournament.name }),
    )
    if (entry.teamId) await invalidateTeamPages(ctx, tx, await getTeam(tx, entry.teamId))
  })
}

async function pickedLineup(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry, lineup?: Id<'user'>[]) {
  const teamId = teamIdOf(entry)
  const { leaderId } = await getTeam(tx, teamId)
  return checkEntrant(ctx, tx, tournament, { userId: leaderId, teamId, lineup, wildCard: entry.wildCard })
}

/** Takes a departing player out of the team's line-ups that have yet to play, so that they get no room. */
export async function dropFromUnplayed(ctx: Context, tx: Tx, team: Team, userId: Id<'user'>): Promise<void> {
  const teamEntries = await unfinishedEntries(tx, eq(entries.teamId, team.id))
  for (const { entry, tournament } of teamEntries) {
    await lockTournament(tx, tournament.id)
    if (await hasPlayed(tx, entry.id, ctx.clock())) continue
    const short = await dropPlayer(tx, tournament, entry.id, eq(lineups.userId, userId))
    if (!short || shownStatus(entry, ctx.clock()) === 'withdrawn') continue
    const text = msg('The line-up of {team} for {tournament} is a player short. Pick another before it plays', {
      team: entry.name,
      tournament: tournament.name,
    })
    await notify(ctx, tx, [team.leaderId], {
      kind: 'entry',
      text,
      path: `${tournamentPath(tournament.id)}&tab=details`,
    })
  }
}

/** For a team that disbands. A line-up that is left empty cannot be seated by a late payment. */
export async function emptyUnplayedLineups(ctx: Context, tx: Tx, team: Team): Promise<void> {
  const teamEntries = await unfinishedEntries(tx, eq(entries.teamId, team.id))
  for (const { entry, tournament } of teamEntries) {
    await lockTournament(tx, tournament.id)
    if (!(await hasPlayed(tx, entry.id, ctx.clock()))) await tx.delete(lineups).where(eq(lineups.entryId, entry.id))
  }
}

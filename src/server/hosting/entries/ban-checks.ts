import type { Refusal } from '#contract/refusals.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import {
  accountSubject,
  type Ban,
  banRefusal,
  bansFrom,
  nameSubject,
  playerSubjects,
  teamSubject,
} from '../bans/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import { nameKeysOf } from './names.ts'
import type { Entry, LineupPlayer } from './queries.ts'

/** What a ban knows an entry by, beside its players. A name counts only where the staff gave it, since anyone can take one. */
export function entrySubjects(entry: Entry): string[] {
  const teamId = entry.teamId ?? entry.reservedFor
  const wasInvited = entry.registeredBy === null || entry.takenOverAt !== null
  const names = wasInvited ? nameKeysOf(entry).map(nameSubject) : []
  return teamId ? [teamSubject(teamId), ...names] : names
}

interface Suspect {
  name: string
  subjects: string[]
}

/** The team comes first, so a player is named only where it is not banned itself. */
function suspectsOf({ game }: Tournament, entry: Entry, players: LineupPlayer[]): Suspect[] {
  const each = players.map((player) => ({ name: player.inGameName, subjects: playerSubjects(game, player) }))
  return [{ name: entry.name, subjects: entrySubjects(entry) }, ...each]
}

async function findRefusal(db: Db, tournament: Tournament, suspects: Suspect[], now: Date) {
  const everySubject = suspects.flatMap(({ subjects }) => subjects)
  const banOf = await bansFrom(db, tournament, now, everySubject)
  for (const { name, subjects } of suspects) {
    const ban = banOf(subjects)
    if (ban) return banRefusal(ban, name, tournament.timeZone, now)
  }
  return undefined
}

/** A ban follows the team, the accounts and the game UIDs, so a new team or account does not shake it off. */
export function whyBanned(
  db: Db,
  tournament: Tournament,
  entry: Entry,
  players: LineupPlayer[],
  now: Date,
): Promise<Refusal | undefined> {
  return findRefusal(db, tournament, suspectsOf(tournament, entry, players), now)
}

export async function refuseBanned(
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  players: LineupPlayer[],
  now: Date,
): Promise<void> {
  const refusal = await whyBanned(tx, tournament, entry, players, now)
  if (refusal) throw refusal
}

/** For a captain who enters others, and does not play. */
export async function refuseBannedCaptain(
  tx: Tx,
  tournament: Tournament,
  userId: Id<'user'>,
  teamName: string,
  now: Date,
): Promise<void> {
  const captain = { name: `The captain of ${teamName}`, subjects: [accountSubject(userId)] }
  const refusal = await findRefusal(tx, tournament, [captain], now)
  if (refusal) throw refusal
}

/** For the staff's lists, in one query: the ban that follows each entry, or one of its players. */
export async function bansOfEntries(
  db: Db,
  tournament: Tournament,
  listed: Entry[],
  playersByEntry: Map<Id<'entry'>, LineupPlayer[]>,
  now: Date,
): Promise<Map<Id<'entry'>, Ban | undefined>> {
  const subjectsOf = (entry: Entry) =>
    suspectsOf(tournament, entry, playersByEntry.get(entry.id) ?? []).flatMap(({ subjects }) => subjects)
  const banOf = await bansFrom(db, tournament, now, listed.flatMap(subjectsOf))
  return new Map(listed.map((entry) => [entry.id, banOf(subjectsOf(entry))]))
}

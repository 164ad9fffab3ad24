import { eq } from 'drizzle-orm'
import type { BanInput } from '#contract/bans.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  accountSubject,
  type Ban,
  type BanTarget,
  bansInForce,
  playerSubjects,
  uidSubject,
} from '#hosting/bans/index.ts'
import { type Entry, entries, entryAndCaptainTarget, getEntry, lineupsOf, readTypedId } from '#hosting/entries/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { findByPublicName } from '#people/accounts/index.ts'
import { gameProfilesOf } from '#people/game-profiles/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { uidName } from './wording.ts'

/** A ban may take its player out of the line-up, or delete a reserved slot's entry. Sent again, it finds whom it is of in itself. */
function targetOfEarlier({ name, subjects, aboutId, entryId, tournamentId }: Ban): BanTarget {
  return { name, subjects, aboutId, entryId, tournamentId }
}

async function playerTarget(
  db: Db,
  tournament: Tournament,
  entry: Entry,
  typedId: string,
  now: Date,
): Promise<BanTarget> {
  const gameUid = readTypedId(tournament.game, typedId, 'gameUid')
  const players = await lineupsOf(db, [entry.id])
  const player = players.find((player) => player.gameUid === gameUid)
  if (!player) {
    const ofUid = await bansInForce(db, tournament.organizationId, now, [uidSubject(tournament.game, gameUid)])
    const earlier = ofUid.find(({ entryId, tournamentId }) => !entryId && tournamentId === tournament.id)
    if (earlier) return targetOfEarlier(earlier)
    throw new Refusal('uid_not_in_entry', { name: entry.name }).at('gameUid')
  }
  const subjects = playerSubjects(tournament.game, player)
  return { name: player.inGameName, subjects, aboutId: player.userId, entryId: null, tournamentId: tournament.id }
}

async function accountTarget(db: Db, publicName: string): Promise<BanTarget> {
  const user = await findByPublicName(db, publicName)
  if (!user) throw new Refusal('unknown_account').at('account')
  const profiles = await gameProfilesOf(db, user.id)
  const subjects = [accountSubject(user.id), ...profiles.map(({ game, uid }) => uidSubject(game, uid))]
  return { name: user.username ?? user.assembleId, subjects, aboutId: user.id, entryId: null, tournamentId: null }
}

async function banOfDeletedEntry(db: Db, organizationId: Id<'organization'>, entryId: Id<'entry'>, now: Date) {
  const stillExists = (await db.$count(entries, eq(entries.id, entryId))) > 0
  if (stillExists) return undefined
  const standing = await bansInForce(db, organizationId, now)
  return standing.find((ban) => ban.entryId === entryId)
}

export async function readTarget(
  db: Db,
  organizationId: Id<'organization'>,
  input: BanInput,
  now: Date,
): Promise<BanTarget> {
  const { entryId, account, game, gameUid } = input
  if (account) return accountTarget(db, account)
  if (entryId) {
    const earlier = gameUid ? undefined : await banOfDeletedEntry(db, organizationId, entryId, now)
    if (earlier) return targetOfEarlier(earlier)
    const entry = await getEntry(db, entryId)
    const tournament = await getTournament(db, entry.tournamentId)
    if (tournament.organizationId !== organizationId) throw notFound('entry')
    return gameUid ? playerTarget(db, tournament, entry, gameUid, now) : entryAndCaptainTarget(db, tournament, entry)
  }
  if (!game || !gameUid) throw new Error('The contract asks for an entry, an account or a UID')
  const uid = readTypedId(game, gameUid, 'gameUid')
  return {
    name: uidName(game, uid),
    subjects: [uidSubject(game, uid)],
    aboutId: null,
    entryId: null,
    tournamentId: null,
  }
}

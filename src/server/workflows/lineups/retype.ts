import { Refusal } from '#contract/refusals.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import {
  accountIdsOf,
  becomePlayer,
  declareAdults,
  type Entrant,
  type Entry,
  findOwnPlace,
  isPaidEntry,
  leaderIdOf,
  lineupsOf,
  readTypedPlayers,
  requireGuardians,
  requireLineupSize,
  withTeamAccounts,
} from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { lockUser, type User } from '#people/accounts/index.ts'
import { gameProfilesOf } from '#people/game-profiles/index.ts'
import { lockTeam } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'

/** Checks a line-up that the captain or the staff have typed for an entry that exists. It locks the caller and the team. */
export async function retypedLineup(
  ctx: Context,
  tx: Tx,
  callerId: Id<'user'>,
  tournament: Tournament,
  entry: Entry,
  wanted: { players: TypedPlayer[]; adultsOrConsented: boolean },
): Promise<Pick<Entrant, 'players' | 'typed'>> {
  const typedPlayers = readTypedPlayers(tournament.game, wanted.players, 'players')
  if (!entry.hasPass && !tournament.typedLineups) throw new Refusal('accounts_only')
  const caller = await lockUser(tx, callerId)
  const before = await lineupsOf(tx, [entry.id])
  // An imported team may have come with more substitutes than the tournament asks for, and keeps room for them.
  const substitutes = Math.max(tournament.substitutes, before.length - tournament.teamSize)
  requireLineupSize({ ...tournament, substitutes }, typedPlayers, 'players')

  const isOwnLineup =
    before.length > 0 ? accountIdsOf(before).includes(callerId) : (await leaderIdOf(tx, entry)) === callerId
  if (isOwnLineup) await correctOwnProfile(ctx, tx, caller, tournament, typedPlayers)

  const team = entry.teamId ? await lockTeam(tx, entry.teamId) : undefined
  const players = withTeamAccounts(typedPlayers, team?.members ?? [])
  const isSolo = tournament.mode === 'solo' && entry.registeredBy !== null
  if (isSolo && players[0]) players[0].userId = entry.registeredBy

  if (!isPaidEntry(tournament, entry))
    return { players, typed: { hasPass: true, adultsDeclaredAt: entry.adultsDeclaredAt } }
  const newcomerIds = accountIdsOf(players).filter((userId) => !accountIdsOf(before).includes(userId))
  await requireGuardians(tx, newcomerIds)
  const adultsDeclaredAt = declareAdults(ctx, players, wanted.adultsOrConsented, 'adultsOrConsented')
  return { players, typed: { hasPass: true, adultsDeclaredAt } }
}

/** What a captain types into their own place corrects their profile. A stand-in typed there does not. */
async function correctOwnProfile(
  ctx: Context,
  tx: Tx,
  caller: User,
  { game, mode }: Tournament,
  players: TypedPlayer[],
) {
  const [profile] = await gameProfilesOf(tx, caller.id, game)
  const own = mode === 'solo' ? players[0] : findOwnPlace(players, profile)
  if (own) await becomePlayer(ctx, tx, caller, game, own, `players.${players.indexOf(own)}.gameUid`)
}

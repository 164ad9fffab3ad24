import { Refusal } from '#contract/refusals.ts'
import type { Squad, TypedPlayer } from '#contract/squads.ts'
import { lockUser, nameAfterPlayer, type User } from '#people/accounts/index.ts'
import { gameProfilesOf, saveTypedProfile } from '#people/game-profiles/index.ts'
import { type Team, teamToLead } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { GAMES, type Game, hasProfiles } from '#rules/games.ts'
import { foldName } from '#rules/names.ts'
import { feeFor } from '#rules/terms.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Application, Entrant } from './entrants.ts'
import type { LineupPlayer } from './queries.ts'
import { readTypedPlayers } from './typed-players.ts'

/** A captain who enters alone. They get what an account and a team would have been asked for, from what they typed. */
export async function typedEntrant(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  { userId, teamId, lineup, squad, wildCard }: Application & { squad: Squad },
): Promise<Entrant> {
  const { game } = tournament
  const typedPlayers = readTypedPlayers(game, squad.players, 'squad.players')
  if (!tournament.typedLineups) throw new Refusal('accounts_only')
  if (teamId || lineup) throw new Refusal('squad_or_team').at('squad')
  requireLineupSize(tournament, typedPlayers, 'squad.players')
  const user = await lockUser(tx, userId)
  if (tournament.mode === 'solo') return typedSoloEntrant(ctx, tx, tournament, user, onlyRow(typedPlayers))

  if (!squad.name) throw new Refusal('team_name_needed').at('squad.name')
  if (squad.callerPlays) await takeOwnPlace(ctx, tx, user, game, typedPlayers)
  const team = hasProfiles(game) ? await teamToLead(ctx, tx, user, game, squad.name) : undefined
  const players = withTeamAccounts(typedPlayers, team?.members ?? [])
  // No profile says which place is the captain's, so it is the first.
  if (!team && squad.callerPlays && players[0]) players[0].userId = userId
  const isPaid = feeFor(tournament, wildCard) > 0
  const adultsDeclaredAt = isPaid
    ? declareAdults(ctx, players, squad.adultsOrConsented, 'squad.adultsOrConsented')
    : null
  const typed = { hasPass: true, adultsDeclaredAt }
  return {
    name: squad.name,
    logoUrl: team?.logoUrl ?? null,
    teamId: team?.id ?? null,
    registeredBy: userId,
    players,
    typed,
  }
}

async function typedSoloEntrant(
  ctx: Context,
  tx: Tx,
  { game }: Tournament,
  user: User,
  player: TypedPlayer,
): Promise<Entrant> {
  await becomePlayer(ctx, tx, user, game, player, 'squad.players.0.gameUid')
  return {
    name: player.inGameName,
    logoUrl: user.avatarUrl,
    teamId: null,
    registeredBy: user.id,
    players: [{ ...player, userId: user.id }],
    typed: { hasPass: true, adultsDeclaredAt: null },
  }
}

async function takeOwnPlace(ctx: Context, tx: Tx, user: User, game: Game, players: TypedPlayer[]): Promise<void> {
  const [profile] = await gameProfilesOf(tx, user.id, game)
  const own = findOwnPlace(players, profile)
  if (own) return becomePlayer(ctx, tx, user, game, own, `squad.players.${players.indexOf(own)}.gameUid`)
  const details = { label: GAMES[game].idLabel, uid: profile?.uid ?? '' }
  throw new Refusal('not_your_uid', details).at('squad.players.0.gameUid')
}

/**
 * The player who has the account's UID, or else the first. A first player of another name and another UID is someone
 * else, and must not overwrite the account's profile.
 */
export function findOwnPlace(players: TypedPlayer[], profile?: { uid: string; inGameName: string }) {
  const [first] = players
  if (!profile || !first) return first
  const withOwnUid = players.find(({ gameUid }) => gameUid === profile.uid)
  if (withOwnUid) return withOwnUid
  return foldName(first.inGameName) === foldName(profile.inGameName) ? first : undefined
}

export function requireLineupSize({ teamSize, substitutes }: Tournament, players: unknown[], field: string): void {
  const least = teamSize
  const most = least + substitutes
  if (players.length < least) throw new Refusal('too_few_typed', { least, given: players.length }).at(field)
  if (players.length > most) throw new Refusal('too_many_typed', { most, given: players.length }).at(field)
}

/** Gives a locked account the game profile and, if it has none, the username that a line-up's place implies. */
export async function becomePlayer(ctx: Context, tx: Tx, user: User, game: Game, player: TypedPlayer, field: string) {
  const { gameUid: uid, inGameName } = player
  if (hasProfiles(game)) await saveTypedProfile(ctx, tx, { userId: user.id, game, uid, inGameName }, field)
  await nameAfterPlayer(tx, user, inGameName)
}

/** A member of the team needs no claim: the captain chose them already, and their UID says which place is theirs. */
export function withTeamAccounts(players: TypedPlayer[], members: Team['members']): LineupPlayer[] {
  return players.map((player) => {
    const member = members.find(({ gameUid }) => gameUid === player.gameUid)
    return { ...player, userId: member?.userId ?? null }
  })
}

/** For a paid entry: the time of the captain's declaration, or null where every player has an account. */
export function declareAdults(ctx: Context, players: LineupPlayer[], declared: boolean, field: string): Date | null {
  if (players.every(({ userId }) => userId)) return null
  if (!declared) throw new Refusal('declaration_needed').at(field)
  return ctx.clock()
}

import { Refusal } from '#contract/refusals.ts'
import type { Squad, TypedPlayer } from '#contract/squads.ts'
import { lockUser, nameAfterPlayer, type User } from '#people/accounts/index.ts'
import { saveTypedProfile } from '#people/game-profiles/index.ts'
import { type Team, teamToLead } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type Game, LINEUP_SIZE } from '#rules/games.ts'
import { feeFor } from '#rules/terms.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Application, Entrant } from './entrants.ts'
import type { LineupPlayer } from './queries.ts'

/** A captain who enters alone. They get what an account and a team would have been asked for, from what they typed. */
export async function typedEntrant(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  { userId, teamId, lineup, squad, wildCard }: Application & { squad: Squad },
): Promise<Entrant> {
  if (!tournament.typedLineups) throw new Refusal('accounts_only')
  if (teamId || lineup) throw new Refusal('squad_or_team').at('squad')
  const [captain, ...others] = squad.players
  requireLineupSize(tournament, squad.players, 'squad.players')
  if (!captain) throw new Error('A line-up of the right size has a first player')

  const user = await lockUser(tx, userId)
  await becomePlayer(ctx, tx, user, tournament.game, captain, 'squad.players.0.gameUid')
  const first = { ...captain, userId }
  if (tournament.mode === 'solo') {
    const typed = { hasPass: true, adultsDeclaredAt: null }
    return {
      name: captain.inGameName,
      logoUrl: user.avatarUrl,
      teamId: null,
      registeredBy: userId,
      players: [first],
      typed,
    }
  }

  if (!squad.name) throw new Refusal('team_name_needed').at('squad.name')
  const team = await teamToLead(ctx, tx, user, tournament.game, squad.name)
  const teamMates = team.members.filter((member) => member.userId !== userId)
  const players = [first, ...withTeamAccounts(others, teamMates)]
  const isPaid = feeFor(tournament, wildCard) > 0
  const adultsDeclaredAt = isPaid
    ? declareAdults(ctx, players, squad.adultsOrConsented, 'squad.adultsOrConsented')
    : null
  const typed = { hasPass: true, adultsDeclaredAt }
  return { name: squad.name, logoUrl: team.logoUrl, teamId: team.id, registeredBy: userId, players, typed }
}

export function requireLineupSize({ mode, substitutes }: Tournament, players: unknown[], field: string): void {
  const least = LINEUP_SIZE[mode]
  const most = least + substitutes
  if (players.length < least) throw new Refusal('too_few_typed', { least, given: players.length }).at(field)
  if (players.length > most) throw new Refusal('too_many_typed', { most, given: players.length }).at(field)
}

/** Gives a locked account the game profile and, if it has none, the username that a line-up's place implies. */
export async function becomePlayer(ctx: Context, tx: Tx, user: User, game: Game, player: TypedPlayer, field: string) {
  await saveTypedProfile(ctx, tx, { userId: user.id, game, uid: player.gameUid, inGameName: player.inGameName }, field)
  await nameAfterPlayer(tx, user, player.inGameName)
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

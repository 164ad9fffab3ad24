import { Refusal } from '#contract/refusals.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import {
  accountIdsOf,
  becomePlayer,
  declareAdults,
  type Entrant,
  type Entry,
  leaderIdOf,
  lineupsOf,
  requireGuardians,
  requireLineupSize,
  withTeamAccounts,
} from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { lockUser } from '#people/accounts/index.ts'
import { lockTeam } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { LINEUP_SIZE } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { feeFor } from '#rules/terms.ts'

/** Checks a line-up that the captain or the staff have typed for an entry that exists. It locks the caller and the team. */
export async function retypedLineup(
  ctx: Context,
  tx: Tx,
  callerId: Id<'user'>,
  tournament: Tournament,
  entry: Entry,
  wanted: { players: TypedPlayer[]; adultsOrConsented: boolean },
): Promise<Pick<Entrant, 'players' | 'typed'>> {
  if (!entry.hasPass && !tournament.typedLineups) throw new Refusal('accounts_only')
  const caller = await lockUser(tx, callerId)
  const before = await lineupsOf(tx, [entry.id])
  // An imported team may have come with more substitutes than the tournament asks for, and keeps room for them.
  const substitutes = Math.max(tournament.substitutes, before.length - LINEUP_SIZE[tournament.mode])
  requireLineupSize({ ...tournament, substitutes }, wanted.players, 'players')

  // The first place of a line-up is its captain's own, so what they type there corrects their profile.
  const [first] = wanted.players
  const firstPlaceOwner = before[0] ? before[0].userId : await leaderIdOf(tx, entry)
  const correctsOwnPlace = first && firstPlaceOwner === callerId && !isAnothersUid(first, before.slice(1))
  if (correctsOwnPlace) await becomePlayer(ctx, tx, caller, tournament.game, first, 'players.0.gameUid')

  const team = entry.teamId ? await lockTeam(tx, entry.teamId) : undefined
  const players = withTeamAccounts(wanted.players, team?.members ?? [])
  const isSolo = !team && entry.registeredBy !== null
  if (isSolo && players[0]) players[0].userId = entry.registeredBy

  const wasPaidFor = feeFor(tournament, entry.wildCard) > 0 && entry.registeredBy !== null && !entry.takenOverAt
  if (!wasPaidFor) return { players, typed: { hasPass: true, adultsDeclaredAt: entry.adultsDeclaredAt } }
  const newcomerIds = accountIdsOf(players).filter((userId) => !accountIdsOf(before).includes(userId))
  await requireGuardians(tx, newcomerIds)
  const adultsDeclaredAt = declareAdults(ctx, players, wanted.adultsOrConsented, 'adultsOrConsented')
  return { players, typed: { hasPass: true, adultsDeclaredAt } }
}

const isAnothersUid = (player: TypedPlayer, others: TypedPlayer[]) =>
  others.some(({ gameUid }) => gameUid === player.gameUid)

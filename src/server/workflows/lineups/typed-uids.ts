import { and, eq, isNull, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import { becomePlayer, dropPlayer, entries, leaderIdOf, lineups, readTypedId } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { isDrawnAt, lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { lockUser } from '#people/accounts/index.ts'
import { carryUidAgain, gameProfiles, isProfileIn, lockUid } from '#people/game-profiles/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { idKindOf } from '#rules/player-ids.ts'

// Nothing proves whose a UID is. So having it lets an account take it out of a line-up, and never lets it into one.

/** The unclaimed place of the tournament that has this account's UID. A list of at most one. */
export function placesTypedWithUidOf(db: Db, userId: Id<'user'>, { id, game }: Tournament) {
  return db
    .select({ place: lineups, entry: entries })
    .from(gameProfiles)
    .innerJoin(
      lineups,
      and(eq(lineups.tournamentId, id), eq(lineups.gameUid, gameProfiles.uid), sql`${lineups.active}`),
    )
    .innerJoin(entries, eq(entries.id, lineups.entryId))
    .where(and(eq(gameProfiles.userId, userId), isProfileIn(game), isNull(lineups.userId)))
}

export async function typedUidOf(db: Db, userId: Id<'user'>, tournament: Tournament) {
  const [typed] = await placesTypedWithUidOf(db, userId, tournament)
  if (!typed) return null
  const drawn = await isDrawnAt(db, tournament, typed.entry.entersAt)
  return { ...typed.place, entryName: typed.entry.name, removable: !drawn }
}

export function takeOutTypedUid(
  ctx: Context,
  userId: Id<'user'>,
  tournamentId: Id<'tournament'>,
  asPlayer?: TypedPlayer,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const tournament = await lockRunningTournament(tx, tournamentId)
    const { game } = tournament
    if (asPlayer) {
      const gameUid = readTypedId(game, asPlayer.gameUid, 'player.gameUid')
      await becomePlayer(ctx, tx, user, game, { ...asPlayer, gameUid }, 'player.gameUid')
    }
    const [typed] = await placesTypedWithUidOf(tx, userId, tournament)
    if (!typed) throw new Refusal('uid_not_typed')
    const { place, entry } = typed
    if (await isDrawnAt(tx, tournament, entry.entersAt)) throw new Refusal('typed_uid_after_draw')
    await dropPlayer(tx, tournament, entry.id, eq(lineups.position, place.position))
    const takenOutUids = [...entry.takenOutUids, place.gameUid]
    await tx.update(entries).set({ takenOutUids }).where(eq(entries.id, entry.id))
    // Or one account could take out every rival's players, by changing its UID to each of theirs.
    await lockUid(tx, userId, tournament.game)
    // Their own place in this tournament may have waited for the UID to be free.
    await carryUidAgain(tx, userId, tournament.game)

    const { noun } = idKindOf(game)
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Took their {idName} out of the line-up of {team}', { idName: noun, team: entry.name }),
    )
    const captainId = await leaderIdOf(tx, entry)
    await notify(ctx, tx, captainId ? [captainId] : [], {
      kind: 'entry',
      subject: msg('{player} is out of your line-up for {tournament}', {
        player: place.inGameName,
        tournament: tournament.name,
      }),
      text: msg(
        'An account with the {idName} of {player} took it out of the line-up of {team} for {tournament}. Check the line-up before the draw',
        { idName: noun, player: place.inGameName, team: entry.name, tournament: tournament.name },
      ),
      path: `${tournamentPath(tournamentId)}&tab=details`,
    })
  })
}

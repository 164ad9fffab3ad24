import { and, eq, inArray, ne, sql } from 'drizzle-orm'
import { bansFrom, reasonOf, uidSubject } from '#hosting/bans/index.ts'
import {
  atPlace,
  type Entry,
  entries,
  findClash,
  getEntry,
  invalidatePasses,
  isRunning,
  leaderIdOf,
  lineups,
  lineupsOf,
  unfinishedEntries,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockTournament, type Tournament, tournaments } from '#hosting/tournaments/index.ts'
import { lockUser } from '#people/accounts/index.ts'
import { type GameProfile, gameProfiles } from '#people/game-profiles/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { sentences } from '#rules/sentences.ts'
import { enforceOnEntry } from '../bans/index.ts'
import { hasPlayed } from './lineups.ts'

const isCorrected = eq(gameProfiles.uidToCarry, true)

/** Gives a player's corrected UIDs to their entries that have not played. Where it cannot, it tells them why. */
export function carryCorrectedUids(outer: Context, userId: Id<'user'>): Promise<void> {
  return outer.db.transact(async (tx) => {
    const ctx = { ...outer, actorId: userId }
    await lockUser(tx, userId)
    const corrected = await tx
      .update(gameProfiles)
      .set({ uidToCarry: false })
      .where(and(eq(gameProfiles.userId, userId), isCorrected))
      .returning()
    for (const profile of corrected) {
      const withOtherUid = tx
        .select({ id: lineups.entryId })
        .from(lineups)
        .where(and(eq(lineups.userId, userId), ne(lineups.gameUid, profile.uid)))
      const outdated = and(inArray(entries.id, withOtherUid), sql`${tournaments.game} = ${profile.game}`)
      for (const { entry } of await unfinishedEntries(tx, sql`${outdated}`)) {
        const tournament = await lockTournament(tx, entry.tournamentId)
        await carryToEntry(ctx, tx, profile, tournament, await getEntry(tx, entry.id))
      }
    }
  })
}

async function carryToEntry(ctx: Context, tx: Tx, profile: GameProfile, tournament: Tournament, entry: Entry) {
  const { userId, uid } = profile
  const { noun } = idKindOf(profile.game)
  const lineup = await lineupsOf(tx, [entry.id])
  const place = lineup.find((place) => place.userId === userId)
  if (!place || place.gameUid === uid) return
  const corrected = { gameUid: uid, inGameName: profile.inGameName }
  const isTypedTwice = lineup.some(({ gameUid }) => gameUid === uid)
  if (!isRunning(entry, ctx.clock())) {
    // A late payment or a readmission may yet seat it, and checks its line-up then.
    const mayReturn = !place.active && !isTypedTwice && !(await hasPlayed(tx, entry.id, ctx.clock()))
    if (mayReturn) await tx.update(lineups).set(corrected).where(atPlace(place))
    return
  }

  const captainId = await leaderIdOf(tx, entry)
  const readerIds = [...new Set([userId, captainId ?? userId])]
  const news = { kind: 'entry', path: `${tournamentPath(tournament.id)}&tab=details`, aboutId: userId } as const
  const kept = msg('{player} keeps the {idName} {oldId} in {tournament}', {
    player: place.inGameName,
    idName: noun,
    oldId: place.gameUid,
    tournament: tournament.name,
  })
  const keepOldUid = (why: Words) =>
    notify(ctx, tx, readerIds, { ...news, subject: kept, text: sentences([kept, why]) })
  if (await hasPlayed(tx, entry.id, ctx.clock())) {
    return keepOldUid(
      msg('{team} has begun to play, so only the organizer can change its line-up', { team: entry.name }),
    )
  }
  if (isTypedTwice)
    return keepOldUid(
      msg('Another player of {team} has {id}, so the captain must correct the line-up', { team: entry.name, id: uid }),
    )
  if (await findClash(tx, entry, [{ ...corrected, userId: null }])) {
    return keepOldUid(
      msg('Another entry plays with {id}. Ask the organizer to correct that entry, and then this one', { id: uid }),
    )
  }

  await tx.update(lineups).set(corrected).where(atPlace(place))
  const change = msg('Corrected their {idName} in {team} from {oldId} to {id}', {
    idName: noun,
    team: entry.name,
    oldId: place.gameUid,
    id: uid,
  })
  await logChange(ctx, tx, tournament, change, userId)
  await invalidatePasses(ctx, tx, [entry])
  const subjects = [uidSubject(tournament.game, uid)]
  const banOf = await bansFrom(tx, tournament, ctx.clock(), subjects)
  const ban = banOf(subjects)
  if (!ban) {
    const text = msg('{player} now has the {idName} {id} in the line-up of {team} for {tournament}', {
      player: corrected.inGameName,
      idName: noun,
      id: uid,
      team: entry.name,
      tournament: tournament.name,
    })
    return notify(ctx, tx, readerIds, { ...news, text })
  }
  const effects = await enforceOnEntry({ ...ctx, actorId: undefined }, tx, ban, tournament, entry)
  const subject = msg('The {idName} {id} is banned from {tournament}', {
    idName: noun,
    id: uid,
    tournament: tournament.name,
  })
  const withReason = joined([subject, reasonOf(ban)], ': ')
  await notify(ctx, tx, readerIds, { ...news, subject, text: sentences([withReason, ...effects]) })
}

const withCorrectedUids = ({ db }: Context) =>
  db.selectDistinct({ userId: gameProfiles.userId }).from(gameProfiles).where(isCorrected)

/** An entry form or a captain corrects a UID under one tournament's lock, where the others cannot be locked in order. */
export const carryTypedUids: Task = {
  name: 'carrying corrected UIDs',
  due: withCorrectedUids,
  async run(ctx) {
    for (const { userId } of await withCorrectedUids(ctx)) await carryCorrectedUids(ctx, userId)
  },
}

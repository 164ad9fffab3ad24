import { and, eq, inArray, ne, sql } from 'drizzle-orm'
import { bansFrom, uidSubject } from '#hosting/bans/index.ts'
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
import { tournamentPath } from '#rules/paths.ts'
import { idKindOf } from '#rules/player-ids.ts'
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
  const kept = `${place.inGameName} keeps the ${noun} ${place.gameUid} in ${tournament.name}`
  const keepOldUid = (why: string) => notify(ctx, tx, readerIds, { ...news, subject: kept, text: `${kept}. ${why}` })
  if (await hasPlayed(tx, entry.id, ctx.clock())) {
    return keepOldUid(`${entry.name} has begun to play, so only the organizer can change its line-up`)
  }
  if (isTypedTwice)
    return keepOldUid(`Another player of ${entry.name} has ${uid}, so the captain must correct the line-up`)
  if (await findClash(tx, entry, [{ ...corrected, userId: null }])) {
    return keepOldUid(`Another entry plays with ${uid}. Ask the organizer to correct that entry, and then this one`)
  }

  await tx.update(lineups).set(corrected).where(atPlace(place))
  const change = `Corrected their ${noun} in ${entry.name} from ${place.gameUid} to ${uid}`
  await logChange(ctx, tx, tournament, change, userId)
  await invalidatePasses(ctx, tx, [entry])
  const subjects = [uidSubject(tournament.game, uid)]
  const banOf = await bansFrom(tx, tournament, ctx.clock(), subjects)
  const ban = banOf(subjects)
  if (!ban) {
    const text = `${corrected.inGameName} now has the ${noun} ${uid} in the line-up of ${entry.name} for ${tournament.name}`
    return notify(ctx, tx, readerIds, { ...news, text })
  }
  const effects = await enforceOnEntry({ ...ctx, actorId: undefined }, tx, ban, tournament, entry)
  const subject = `The ${noun} ${uid} is banned from ${tournament.name}`
  await notify(ctx, tx, readerIds, { ...news, subject, text: [`${subject}: ${ban.reason}`, ...effects].join('. ') })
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

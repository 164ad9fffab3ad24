import { and, eq, gt, inArray, or } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { freeNumbers } from '#rules/scrims.ts'
import { localTime } from '#rules/words.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Entrant } from './entrants.ts'
import { type Entry, entriesWhere, isOneOf, type LineupPlayer } from './queries.ts'
import { bans, entries, lineups } from './tables.ts'

// What a scrim adds to taking a slot. Each needs the tournament's lock, and does nothing in any other tournament.

/** Gives each newly confirmed entry the lowest free number, so a slot that was given up is the next to be taken. */
export async function numberSlots(tx: Tx, { id, kind, firstSlot }: Tournament): Promise<Map<Entry['id'], number>> {
  const numbered = new Map<Entry['id'], number>()
  if (kind !== 'scrim') return numbered
  const seated = await entriesWhere(tx, id, inArray(entries.status, ['confirmed', 'disqualified']))
  const newcomers = seated.filter(({ slot }) => slot === null)
  const numbers = freeNumbers(
    seated.map(({ slot }) => slot),
    firstSlot,
    newcomers.length,
  )
  for (const [index, entry] of newcomers.entries()) {
    await tx.update(entries).set({ slot: numbers[index] }).where(eq(entries.id, entry.id))
    numbered.set(entry.id, numbers[index] ?? firstSlot)
  }
  return numbered
}

/** Makes the stand-in that holds a slot for this team the team's own entry. That still works once the list is final. */
export async function takeReserved(
  tx: Tx,
  tournament: Tournament,
  { teamId, registeredBy, logoUrl }: Entrant,
  now: Date,
) {
  const { id, kind, registrationOpensAt, firstResultAt, completedAt, cancelledAt } = tournament
  if (kind !== 'scrim' || !teamId || now < registrationOpensAt || firstResultAt || completedAt || cancelledAt)
    return undefined
  const its = and(eq(entries.tournamentId, id), eq(entries.reservedFor, teamId), eq(entries.status, 'confirmed'))
  const [entry] = await tx
    .update(entries)
    .set({ teamId, registeredBy, logoUrl, reservedFor: null })
    .where(its)
    .returning()
  return entry
}

/** For entries that turn out to have played. A ban by the staff stands. */
export async function liftNoShowBans(tx: Tx, { kind }: Tournament, entryIds: Entry['id'][]): Promise<void> {
  if (kind === 'scrim') await tx.delete(bans).where(and(inArray(bans.entryId, entryIds), eq(bans.byStaff, false)))
}

export const bansInForce = (id: Id<'organization'>, now: Date) => and(eq(bans.organizationId, id), gt(bans.until, now))

/** A ban follows the team, the accounts and the game UIDs, so a new team or account does not shake it off. */
export async function refuseBanned(
  tx: Tx,
  tournament: Tournament,
  { teamId, name }: Entry,
  players: LineupPlayer[],
  now: Date,
): Promise<void> {
  if (tournament.kind !== 'scrim') return
  const [ban] = await tx
    .select({
      reason: bans.reason,
      until: bans.until,
      teamId: entries.teamId,
      userId: lineups.userId,
      gameUid: lineups.gameUid,
    })
    .from(bans)
    .innerJoin(entries, eq(entries.id, bans.entryId))
    .leftJoin(lineups, eq(lineups.entryId, bans.entryId))
    .where(
      and(
        bansInForce(tournament.organizationId, now),
        or(teamId ? eq(entries.teamId, teamId) : undefined, isOneOf(players)),
      ),
    )
    .limit(1)
  if (!ban) return
  const player =
    ban.teamId !== teamId && players.find(({ userId, gameUid }) => userId === ban.userId || gameUid === ban.gameUid)
  throw new Refusal('banned', {
    name: player ? player.inGameName : name,
    until: localTime(ban.until, tournament.timeZone),
    reason: ban.reason,
  })
}

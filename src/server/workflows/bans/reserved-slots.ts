import { and, eq, inArray, or } from 'drizzle-orm'
import { type Ban, bansFrom } from '#hosting/bans/index.ts'
import {
  entries,
  entriesWhere,
  inviteTeams,
  knownAs,
  lastContacts,
  offerAndCountFreeSeats,
  reservationSubjects,
  stillEntered,
  tellOfReservedSlot,
} from '#hosting/entries/index.ts'
import { lobbies, type Series } from '#hosting/series/index.ts'
import { lockTournament, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { banCovers } from '#rules/bans.ts'
import { msg, type Words } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'

type Reservation = Series['reserved'][number]

/** In each lobby that has yet to close. Needs the locks of `allSeries`. Gives what it did, in sentences. */
export async function giveBackReservedSlots(ctx: Context, tx: Tx, ended: Ban, allSeries: Series[]): Promise<Words[]> {
  const wasBanned = (reservation: Reservation) =>
    reservationSubjects(reservation).some((subject) => ended.subjects.includes(subject))
  const reserving = allSeries.filter(({ reserved }) => reserved.some(wasBanned))
  const seriesIds = reserving.map(({ id }) => id)
  const coming = await tx
    .select()
    .from(lobbies)
    .where(and(inArray(lobbies.seriesId, seriesIds), eq(lobbies.step, 'close')))
    .orderBy(lobbies.tournamentId)
  const effects: Words[] = []
  for (const { tournamentId, seriesId } of coming) {
    const series = onlyRow(reserving.filter(({ id }) => id === seriesId))
    const lobby = await lockTournament(tx, tournamentId)
    if (lobby.drawnAt || lobby.cancelledAt || !banCovers(ended, lobby)) continue
    for (const reservation of series.reserved.filter(wasBanned)) {
      effects.push(...(await giveBack({ ...ctx, db: tx }, tx, series, lobby, reservation)))
    }
  }
  return effects
}

async function giveBack(ctx: Context, tx: Tx, series: Series, lobby: Tournament, reservation: Reservation) {
  const { name, teamId } = reservation
  const subjects = reservationSubjects(reservation)
  const banOf = await bansFrom(tx, lobby, ctx.clock(), subjects)
  if (banOf(subjects)) return []
  const freeSeats = await offerAndCountFreeSeats(ctx, tx, lobby)
  const ofTeam = teamId ? or(eq(entries.teamId, teamId), eq(entries.reservedFor, teamId)) : undefined
  const entered = await entriesWhere(tx, lobby.id, and(stillEntered, or(ofTeam, knownAs(plainName(name)))))
  if (entered.length > 0) return []
  if (freeSeats <= 0)
    return [
      msg('{lobby} is full, so {team} has its reserved slot again from the next lobby', {
        lobby: lobby.name,
        team: name,
      }),
    ]

  const contacts = await lastContacts(tx, series.id, lobby.id)
  const contact = teamId ? undefined : contacts.get(plainName(name))
  const slot = lobby.firstSlot + series.reserved.indexOf(reservation)
  const team = { name, slot, ...contact, formerly: { reservedFor: teamId } }
  const standIn = onlyRow(await inviteTeams(ctx, lobby.id, [team]))
  if (teamId) await tellOfReservedSlot(ctx, tx, lobby.name, standIn, teamId)
  return [msg('{team} has slot {slot} of {lobby} again', { team: name, slot: standIn.slot ?? slot, lobby: lobby.name })]
}

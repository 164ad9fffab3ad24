import { and, eq, gte } from 'drizzle-orm'
import { DateTime } from 'luxon'
import { tournamentInput } from '#contract/tournament-input.ts'
import { bansFrom } from '#hosting/bans/index.ts'
import {
  type Entry,
  entries,
  entriesWhere,
  entrySubjects,
  type InvitedTeam,
  inviteTeams,
  lastContacts,
  reservationSubjects,
  tellOfReservedSlot,
} from '#hosting/entries/index.ts'
import { lobbies, type Series } from '#hosting/series/index.ts'
import {
  createTournament,
  dateFields,
  getTournament,
  invalidatePages,
  lockTournament,
  stages,
  tournaments,
} from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { inEnglish } from '#rules/reader.ts'
import { publishTournament } from '../lifecycle/index.ts'
import { type EntryDetails, identityOf, readEntryDetails, restoreEntries } from './carried-entries.ts'

// A series has one lobby at a time that is yet to close. It is made ahead, so registration opens by the clock alone.
// Making or removing it needs the lock of the series.

const unclosed = ({ id }: Pick<Series, 'id'>) => and(eq(lobbies.seriesId, id), eq(lobbies.step, 'close'))

export const comingLobby = async (db: Db, id: Id<'series'>) =>
  onlyRow(await db.select().from(lobbies).where(unclosed({ id }))).tournamentId

/** By the clock, which can change overnight. An opening time that is not before the start is on the day before. */
function openingBefore(starts: DateTime, { opensTime, startsTime }: Series): DateTime {
  const day = opensTime < startsTime ? starts : starts.minus({ days: 1 })
  return DateTime.fromISO(`${day.toISODate()}T${opensTime}`, { zone: starts.zone })
}

/** What a lobby that is made again for the same day takes over: its address, and the teams that staff added by hand. */
interface RemovedLobby {
  id: Id<'tournament'>
  day: string
  firstSlot: number
  invited: Entry[]
  guests: Entry[]
  details: EntryDetails
}

/** The entry that holds the slot which a series reserves. It may have been renamed since. */
function standInOf(
  { name, teamId }: Series['reserved'][number],
  invited: Entry[],
  { reserved }: Series,
): Entry | undefined {
  const confirmed = invited.filter(({ status }) => status === 'confirmed')
  const key = plainName(name)
  const isReservedItself = ({ nameKey }: Entry) => reserved.some((slot) => plainName(slot.name) === nameKey)
  const renamed = confirmed.find((entry) => entry.formerKeys.at(-1) === key && !isReservedItself(entry))
  const forTeam = teamId ? confirmed.find(({ reservedFor }) => reservedFor === teamId) : undefined
  return forTeam ?? confirmed.find(({ nameKey }) => nameKey === key) ?? renamed
}

/** Removes the coming lobby, unless it has opened or the staff have drawn or cancelled it. */
export async function removeUnopenedLobby(ctx: Context, tx: Tx, series: Series): Promise<RemovedLobby | undefined> {
  const [lobby] = await tx.select().from(lobbies).where(unclosed(series))
  if (!lobby) return undefined
  const { id, firstSlot, registrationOpensAt, drawnAt, cancelledAt } = await lockTournament(tx, lobby.tournamentId)
  const invited = await entriesWhere(tx, id)
  const hasOpened = ctx.clock() >= registrationOpensAt || invited.some(({ registeredBy }) => registeredBy)
  if (hasOpened || drawnAt || cancelledAt) return undefined
  const details = await readEntryDetails(tx, id)
  for (const table of [lobbies, entries, stages]) await tx.delete(table).where(eq(table.tournamentId, id))
  await tx.delete(tournaments).where(eq(tournaments.id, id))
  await invalidatePages(ctx, tx, id, 'schedule')
  const standIns = series.reserved.map((reservation) => standInOf(reservation, invited, series))
  const guests = invited.filter((entry) => entry.status === 'confirmed' && !standIns.includes(entry))
  return { id, day: lobby.day, firstSlot, invited, guests, details }
}

export async function makeNextLobby(outer: Context, tx: Tx, series: Series, removed?: RemovedLobby): Promise<void> {
  if (series.paused) return
  const coming = await tx.$count(lobbies, unclosed(series))
  if (coming > 0) return
  const ctx = { ...outer, db: tx, actorId: undefined }
  const starts = await nextStart(tx, series, ctx.clock())
  const day = starts.toFormat('yyyy-MM-dd')
  const closes = starts.minus({ minutes: series.closeMinutes })
  const replaced = removed?.day === day ? removed : undefined
  const overviewWords = overviewOf(series)
  const input = tournamentInput.parse({
    ...series,
    name: `${series.name}, ${starts.setLocale('en').toFormat('d LLL')}`,
    lobbySize: series.slots,
    stages: [{ name: 'Scrim', matches: series.matches }],
    overview: inEnglish(overviewWords),
    ...dateFields(openingBefore(starts, series), closes, starts),
  })
  const id = await createTournament(ctx, series.organizationId, input, {
    seriesId: series.id,
    id: replaced?.id,
  })
  await tx.update(tournaments).set({ overviewWords }).where(eq(tournaments.id, id))
  await tx.insert(lobbies).values({
    tournamentId: id,
    seriesId: series.id,
    day,
    maps: series.maps,
    gapMinutes: series.gapMinutes,
    banDays: series.banDays,
    step: 'close',
    dueAt: closes.toJSDate(),
  })
  await publishTournament(ctx, id)

  await reserveSlots(ctx, tx, series, { id, name: input.name }, replaced)
}

/** Invites a stand-in for each reserved team that is not banned, then the guests of the lobby that this one replaces. */
async function reserveSlots(
  ctx: Context,
  tx: Tx,
  series: Series,
  lobby: { id: Id<'tournament'>; name: string },
  replaced?: RemovedLobby,
): Promise<void> {
  const banOf = await bansFrom(tx, await getTournament(tx, lobby.id), ctx.clock())
  const reserved = series.reserved.filter((reservation) => !banOf(reservationSubjects(reservation)))
  const earlier = replaced?.invited ?? []
  const contacts = await lastContacts(tx, series.id, lobby.id)
  const standInTeams = reserved.map(({ name, teamId }): InvitedTeam => {
    const same = standInOf({ name, teamId }, earlier, series)
    // A slot that is now for another team of that name must not open to the old pass.
    const continues = same && (!same.reservedFor || same.reservedFor === teamId)
    if (continues) return { name: same.namedByStaff ? same.name : name, formerly: identityOf(same) }
    const contact = teamId ? undefined : contacts.get(plainName(name))
    return { name, ...contact }
  })
  const isStandIn = ({ id, nameKey }: Entry) =>
    standInTeams.some((team) => plainName(team.name) === nameKey || team.formerly?.id === id)
  const guests = replaced?.guests.filter((guest) => !isStandIn(guest) && !banOf(entrySubjects(guest))) ?? []
  const guestTeams = guests.map((guest) => {
    const slot = guest.slot ?? 0
    const keepsSlot = replaced?.firstSlot === series.firstSlot && slot >= series.firstSlot + reserved.length
    return { name: guest.name, slot: keepsSlot ? slot : undefined, formerly: identityOf(guest) }
  })
  const teams = [...standInTeams, ...guestTeams].slice(0, series.slots)
  const standIns = teams.length > 0 ? await inviteTeams(ctx, lobby.id, teams) : []
  const withdrawn = earlier.filter(({ status }) => status === 'withdrawn')
  if (replaced) await restoreEntries(tx, standIns, withdrawn, replaced.details)
  for (const [index, standIn] of standIns.entries()) {
    const reservedFor = reserved[index]?.teamId
    if (!reservedFor) continue
    await tx.update(entries).set({ reservedFor }).where(eq(entries.id, standIn.id))
    const wasTold = earlier.some((entry) => entry.reservedFor === reservedFor)
    if (!wasTold) await tellOfReservedSlot(ctx, tx, lobby.name, standIn, reservedFor)
  }
}

/** The first match of the first of its days that has had no lobby, and whose registration would not have closed already. */
async function nextStart(
  tx: Tx,
  { id, days, startsTime, closeMinutes, timeZone: zone }: Series,
  now: Date,
): Promise<DateTime> {
  const today = DateTime.fromJSDate(now, { zone })
  const existing = await tx
    .select()
    .from(lobbies)
    .where(and(eq(lobbies.seriesId, id), gte(lobbies.day, today.toFormat('yyyy-MM-dd'))))
  for (let ahead = 0; ; ahead++) {
    const day = today.plus({ days: ahead }).toFormat('yyyy-MM-dd')
    const starts = DateTime.fromISO(`${day}T${startsTime}`, { zone })
    const inTime = starts.minus({ minutes: closeMinutes }).toJSDate() > now
    if (inTime && days.includes(starts.weekday) && !existing.some((lobby) => lobby.day === day)) return starts
  }
}

function describeNoShows({ entryFee, banDays }: Series): Words | undefined {
  if (entryFee > 0) return msg('A no-show does not get its fee back.')
  if (banDays === 0) return undefined
  return msg(
    'If you cannot come, withdraw before slots close: a no-show is banned for {banDays, plural, one {# day} other {# days}}.',
    { banDays },
  )
}

function overviewOf(series: Series): Words {
  const { matches, maps, gapMinutes } = series
  const order = Array.from({ length: matches }, (_, index) => maps[index % maps.length]).join(', ')
  const plan = msg('{matches, plural, one {# match} other {# matches, {gapMinutes} minutes apart}}: {order}.', {
    matches,
    gapMinutes,
    order,
  })
  return joined([plan, describeNoShows(series)])
}

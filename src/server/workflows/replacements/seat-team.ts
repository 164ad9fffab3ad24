import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  type Entry,
  entries,
  entriesWhere,
  getEntry,
  inviteLateTeam,
  isPaidEntry,
  lineupsOf,
  notifyEntrants,
  offerAndCountFreeSeats,
  offerSeat,
  personNamedBy,
  whyBanned,
} from '#hosting/entries/index.ts'
import { checkMayCharge, logChange } from '#hosting/organizations/index.ts'
import { type LockedStage, markDrawn } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import { followDuels, hasDuelsLeft, watchDuels } from '#play/brackets/index.ts'
import { fillSlot, findFreeSlot, offersIn } from '#play/draws/index.ts'
import { findSlot, type Group, getGroup, listEverySlot, slotOffers } from '#play/groups/index.ts'
import { beginScheduleChange, matchesOf, matchesOfEntry, mayHaveBeenPlayed } from '#play/matches/index.ts'
import { hasFinished } from '#play/results/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Place } from '#rules/free-slots.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, timeOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { plainName } from '#rules/names.ts'
import { detailsPath } from '#rules/paths.ts'
import { poolPlays, slotName } from '#rules/rotation.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { shownGroupName, shownMatchName, shownStageName } from '#rules/shown-names.ts'
import { describeSeen, findStageAhead, takeOut } from '../withdrawals/index.ts'
import { admit, checkAdmission } from './admit.ts'

type Seating = Parsed<'POST /groups/:id/slots', 'body'>
type Outcome = Parsed<'POST /groups/:id/slots-preview'>

/** A group of an open stage, under the tournament's lock. */
export interface Target {
  ctx: Context
  tx: Tx
  locked: LockedStage
  group: Group
}

export function seatTeam(ctx: Context, groupId: Id<'group'>, asked: Seating): Promise<Outcome> {
  return ctx.db.transact(async (tx) => {
    const { stageId } = await getGroup(tx, groupId)
    const locked = await beginScheduleChange(ctx, tx, stageId, [groupId])
    const target = { ctx, tx, locked, group: await getGroup(tx, groupId) }
    // Ends the holds that have run out, so that each entry is read as it stands.
    await offerAndCountFreeSeats(ctx, tx, locked.tournament)
    const coming = await findComing(target, asked)
    const mayPay = coming?.status === 'waitlisted' && isPaidEntry(locked.tournament, coming)
    if (coming && (await isSeatedAlready(target, coming, asked))) {
      return {
        effects: [msg('{team} is in {group} already', { team: coming.name, group: shownGroupName(target.group.name) })],
        mayBeNoShow: false,
        mayPay: false,
      }
    }
    if (coming && asked.moves === false) await refuseIfPlacedElsewhere(target, coming)
    const held = await offersIn(tx, groupId, ctx.clock())
    const ownOffer = held.find(({ entryId }) => entryId === coming?.id)
    const givenUp = coming ? await tx.delete(slotOffers).where(eq(slotOffers.entryId, coming.id)).returning() : []

    const describeDuels = await watchDuels(tx, locked.stage, groupId)
    const vacated = asked.replaces ? await replace(target, asked.replaces, asked.noShow) : undefined
    const place = vacated?.place ?? ownOffer ?? (await requireFreeSlot(target, coming))
    const ofArrival = await arrive(target, coming, asked, place)
    // A duel waits for a slot that is held, and no longer for one that was held elsewhere.
    await followDuels(ctx, tx, locked, [...new Set([groupId, ...givenUp.map((offer) => offer.groupId)])])
    if (vacated) await refuseIfNothingToPlay(target, place)
    const effects = [...(vacated?.effects ?? []), ...ofArrival, ...(await describeDuels())]
    return { effects, mayBeNoShow: vacated?.mayBeNoShow ?? false, mayPay }
  })
}

/** A team would otherwise take over a place in the ranks that it has not played for. */
async function refuseIfNothingToPlay({ tx, locked: { stage }, group }: Target, { slot }: Place): Promise<void> {
  if (!isHeadToHead(stage) || (await hasDuelsLeft(tx, stage, group.id, slot))) return
  throw new Refusal('seed_is_done', { seed: slot }).at('replaces')
}

function arrive(target: Target, coming: Entry | undefined, { name = '', pays }: Seating, place: Place) {
  if (!coming) return invite(target, name, place)
  const isWaiting = coming.status === 'waitlisted' || coming.status === 'held'
  if (pays && isWaiting && isPaidEntry(target.locked.tournament, coming)) return holdSlot(target, coming, place)
  return bringIn(target, coming, place)
}

async function getEntryOf(db: Db, { tournamentId }: Group, entryId: Id<'entry'>): Promise<Entry> {
  return foundRow(await entriesWhere(db, tournamentId, eq(entries.id, entryId)), 'entry in this tournament')
}

/** A name is a new team's, unless this very call has added it before. */
async function findComing({ tx, group }: Target, { entryId, name = '' }: Seating): Promise<Entry | undefined> {
  if (entryId) return getEntryOf(tx, group, entryId)
  const scope = { tournamentId: group.tournamentId, stageId: group.stageId }
  const namesakes = await listEverySlot(tx, scope, eq(entries.nameKey, plainName(name)))
  const namesake = namesakes.find(({ leftAt }) => !leftAt) ?? namesakes[0]
  if (!namesake) return undefined
  const entry = await getEntry(tx, namesake.entryId)
  if (!namesake.leftAt && namesake.groupId === group.id && !entry.registeredBy) return entry
  // Two rows of one table must not read the same, and one that left without playing has none.
  if (namesake.leftAt && !(await hasFinished(tx, entry.id, group.stageId))) return undefined
  throw new Refusal('late_name_taken', { name }).at('name')
}

/** Whether the call has been made before. */
async function isSeatedAlready({ ctx, tx, group }: Target, entry: Entry, { replaces, pays }: Seating) {
  const slot = await findSlot(tx, group.stageId, entry.id)
  const offers = pays ? await offersIn(tx, group.id, ctx.clock()) : []
  const isOffered = offers.some(({ entryId }) => entryId === entry.id)
  if (!isOffered && (slot?.groupId !== group.id || slot.leftAt)) return false
  const replaced = replaces ? await findSlot(tx, group.stageId, replaces) : undefined
  if (replaces && !replaced?.leftAt)
    throw new Refusal('already_in_group', { name: entry.name, group: shownGroupName(group.name) })
  return true
}

/** Two admins who each have a slot to fill are both shown the first in line. */
async function refuseIfPlacedElsewhere({ tx, group }: Target, entry: Entry): Promise<void> {
  const slot = await findSlot(tx, group.stageId, entry.id)
  const offers =
    entry.status === 'held' ? await tx.select().from(slotOffers).where(eq(slotOffers.entryId, entry.id)) : []
  const place = slot && !slot.leftAt ? slot : offers[0]
  if (!place || place.groupId === group.id) return
  const other = await getGroup(tx, place.groupId)
  throw new Refusal('placed_elsewhere', { name: entry.name, group: shownGroupName(other.name) })
}

async function requireFreeSlot({ ctx, tx, locked, group }: Target, coming?: Entry): Promise<Place> {
  const { stage } = locked
  const hasPlayed = coming && (await hasFinished(tx, coming.id, stage.id))
  const earlier = hasPlayed ? await findSlot(tx, stage.id, coming.id) : undefined
  const place = await findFreeSlot(tx, locked, group.id, ctx.clock(), earlier?.slot)
  if (!place && isHeadToHead(stage))
    throw new Refusal('bracket_full', {
      stage: stage.groupSize ? shownGroupName(group.name) : shownStageName(stage.name),
    })
  if (!place) throw new Refusal('group_full', { group: shownGroupName(group.name) })
  return place
}

async function replace({ ctx, tx, locked: { tournament }, group }: Target, entryId: Id<'entry'>, noShow?: boolean) {
  const entry = await getEntryOf(tx, group, entryId)
  const place = await findSlot(tx, group.stageId, entryId)
  if (place?.groupId !== group.id || place.leftAt) {
    throw new Refusal('not_in_group', { name: entry.name, group: shownGroupName(group.name) }).at('replaces')
  }
  const text = msg('The organizer of {tournament} has given the slot of {team} to another team', {
    tournament: tournament.name,
    team: entry.name,
  })
  const news = { kind: 'entry', subject: text, text, path: detailsPath(tournament.id) } as const
  await notifyEntrants(ctx, tx, [entry], () => news)
  const line = noShow
    ? msg('Took {team} out of {group} as a no-show, to replace it', {
        team: entry.name,
        group: shownGroupName(group.name),
      })
    : msg('Took {team} out of {group}, to replace it', { team: entry.name, group: shownGroupName(group.name) })
  await logChange(ctx, tx, tournament, line, personNamedBy(entry))
  const takenOut = await takeOut(ctx, tx, tournament, entry, { exit: 'replaced', noShow })
  return { ...takenOut, place }
}

/** The fee is the whole one, so a team should know this before it pays. Gives the same for the staff. */
async function tellOfMissedMatches(
  { ctx, tx, locked: { tournament, stage }, group }: Target,
  entry: Entry,
  pool: Place['pool'],
) {
  if (isHeadToHead(stage)) return []
  const scheduled = await matchesOf(tx, { groupId: group.id })
  const own = scheduled.filter(({ pools, voidedBecause }) => !voidedBecause && poolPlays(pool, pools))
  const missed = own.filter(({ hasResult }) => hasResult).length
  if (missed === 0) return []

  const text = msg(
    '{tournament}: {team} would join {group} with {missed} of its {all, plural, one {# match} other {# matches}} played already',
    { tournament: tournament.name, team: entry.name, group: shownGroupName(group.name), missed, all: own.length },
  )
  await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path: detailsPath(tournament.id) }))
  return [
    msg('{team} has missed {missed} of its {all, plural, one {# match} other {# matches}}, and is told so', {
      team: entry.name,
      missed,
      all: own.length,
    }),
  ]
}

async function holdSlot(target: Target, entry: Entry, { slot, pool }: Place) {
  const { ctx, tx, locked, group } = target
  const { tournament } = locked
  await checkAdmission(ctx, tx, tournament, entry)
  await checkMayCharge({ ...ctx, db: tx }, tournament, tournament.entryFee)
  await tx.insert(slotOffers).values({ entryId: entry.id, groupId: group.id, slot, pool })
  // A second hold for one that is paying would put it back before its order.
  const until = entry.holdExpiresAt ?? (await offerSeat(ctx, tx, tournament, entry))
  const where = slotName({ slot, pool })
  await logChange(
    ctx,
    tx,
    tournament,
    msg('Held {slot} of {group} for {team}', { slot: where, group: shownGroupName(group.name), team: entry.name }),
    personNamedBy(entry),
  )
  const ofMissed = await tellOfMissedMatches(target, entry, pool)
  const fee = formatMoney(tournament.entryFee)
  const deadline = timeOf(until, tournament.timeZone)
  return [
    msg('This holds {slot} of {group} for {team}, which is asked to pay {fee} by {deadline}', {
      slot: where,
      group: shownGroupName(group.name),
      team: entry.name,
      fee,
      deadline,
    }),
    tournament.headToHead
      ? msg('Its duel waits until {team} has paid. If it does not pay, the slot is free again and you are told', {
          team: entry.name,
        })
      : msg('{team} gets its rooms once it has paid. If it does not pay, the slot is free again and you are told', {
          team: entry.name,
        }),
    ...ofMissed,
  ]
}

async function invite(target: Target, name: string, place: Place): Promise<Words[]> {
  const { ctx, tx, locked } = target
  const entry = await inviteLateTeam(ctx, tx, locked.tournament, name, locked.stage.position)
  const effects = await putInSlot(target, entry, place)
  return [...effects, msg('{team} is an invited team, so it pays no fee and needs its pass from you', { team: name })]
}

/** For an entry that exists: a waiting one, the next best, one that was made to leave, or one of another group. */
export async function bringIn(target: Target, given: Entry, place: Place): Promise<Words[]> {
  const { ctx, tx, locked } = target
  const { name } = given
  const ahead = await findStageAhead(tx, given, locked.stage.position)
  if (ahead) throw new Refusal('joins_later', { name, stage: shownStageName(locked.stages[ahead - 1]?.name ?? '') })
  if (given.status === 'disqualified') throw new Refusal('draw_has_disqualified', { name })
  if (given.status === 'confirmed') {
    await refuseBannedNewcomer(target, given)
    return putInSlot(target, given, place)
  }
  const { entry, effects } = await admit(ctx, tx, locked.tournament, given)
  return [...(await putInSlot(target, entry, place)), ...effects]
}

/** A team that was banned after the draw plays on until it is taken out, so it can still change its group. */
async function refuseBannedNewcomer({ ctx, tx, locked }: Target, entry: Entry): Promise<void> {
  const slot = await findSlot(tx, locked.stage.id, entry.id)
  if (slot && !slot.leftAt) return
  const players = await lineupsOf(tx, [entry.id])
  const banned = await whyBanned(tx, locked.tournament, entry, players, ctx.clock())
  if (banned) throw banned
}

async function putInSlot({ ctx, tx, locked, group }: Target, entry: Entry, place: Place): Promise<Words[]> {
  const { tournament, stage } = locked
  const { name } = entry
  const now = ctx.clock()
  const before = await findSlot(tx, stage.id, entry.id)
  const moves = before !== undefined && !before.leftAt
  const oldMatches = moves ? await matchesOfEntry(tx, entry.id) : []
  const seen = await fillSlot(ctx, tx, locked, group, entry, place)
  // The draw's seed no longer repeats it.
  if (moves) await markDrawn(tx, stage, { drawnBy: 'manual' }, now)
  const where = slotName(place)
  const line = moves
    ? msg('Moved {team} to {slot} of {group} in {stage}', {
        team: name,
        slot: where,
        group: shownGroupName(group.name),
        stage: shownStageName(stage.name),
      })
    : msg('Put {team} in {slot} of {group} in {stage}', {
        team: name,
        slot: where,
        group: shownGroupName(group.name),
        stage: shownStageName(stage.name),
      })
  await logChange(ctx, tx, tournament, line, personNamedBy(entry))

  const ownMatches = await matchesOfEntry(tx, entry.id)
  const toPlay = ownMatches.filter(isUnplayed).length
  const inLobby =
    toPlay > 0
      ? msg('{team} takes {slot} of {group}, with {toPlay, plural, one {# match} other {# matches}} to play', {
          team: name,
          slot: where,
          group: shownGroupName(group.name),
          toPlay,
        })
      : msg('{team} takes {slot} of {group}, and has no match to play until you add one', {
          team: name,
          slot: where,
          group: shownGroupName(group.name),
        })
  const effects = [
    isHeadToHead(stage)
      ? msg('{team} takes seed {seed}, and plays the duels that this seed has left', { team: name, seed: place.slot })
      : inLobby,
    ...describeSeen(entry, seen),
  ]
  const undecided = oldMatches.filter((match) => isUnplayed(match) && mayHaveBeenPlayed(match, now))
  if (undecided.length > 0) {
    effects.push(
      msg('{team} can no longer get a result in {matches} of its old group, which has begun', {
        team: name,
        matches: namesOf(undecided.map((match) => ({ name: shownMatchName(match.name) }))),
      }),
    )
  }
  return effects
}

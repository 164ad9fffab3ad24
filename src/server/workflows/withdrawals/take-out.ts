import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { barEntry, type Entry, entries, notifyEntrants, personNamedBy, shownStatus } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { tellRefereesOfLeaving } from '#play/groups/index.ts'
import { type Match, matchesOfEntry, releaseTimeOf } from '#play/matches/index.ts'
import { hasFinished } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { detailsPath } from '#rules/paths.ts'
import { slotName } from '#rules/rotation.ts'
import { shownGroupName, shownMatchName } from '#rules/shown-names.ts'
import { leaveTournament, type Vacancy } from './leave.ts'
import { noShowBanDays } from './no-show-ban.ts'
import { lockEntry, quoteWithdrawal } from './withdrawals.ts'

// The staff make an entry leave. It gets its whole fee back, unless it played, was disqualified or did not turn up.

type Exit = 'rejected' | 'replaced'

export interface TakenOut {
  effects: Words[]
  mayBeNoShow: boolean
}

async function isDueToPlay(db: Db, tournament: Tournament, entry: Entry, now: Date): Promise<boolean> {
  const own = await matchesOfEntry(db, entry.id)
  return own.some((match) => releaseTimeOf(match, tournament) <= now)
}

function describeRefund({ name }: Entry, paidPaise: number, refundPaise: number): Words {
  const paid = formatMoney(paidPaise)
  const refund = formatMoney(refundPaise)
  if (refundPaise === 0) return msg('{team} gets nothing of its {paid} back', { team: name, paid })
  if (refundPaise === paidPaise) return msg('{team} gets its {paid} back', { team: name, paid })
  return msg('{team} gets {refund} of its {paid} back', { team: name, refund, paid })
}

function explainKeptFee(tournament: Tournament, { name, status }: Entry, kept: string, played: boolean): Words {
  if (status === 'disqualified')
    return msg('{team} is disqualified from {tournament}, so its {amount} is not refunded', {
      team: name,
      tournament: tournament.name,
      amount: kept,
    })
  if (played)
    return msg('{team} has played in {tournament}, so its {amount} is not refunded', {
      team: name,
      tournament: tournament.name,
      amount: kept,
    })
  return msg(
    'The organizer of {tournament} says that {team} did not turn up, so by the terms {amount} of its fee is not refunded',
    { tournament: tournament.name, team: name, amount: kept },
  )
}

function describeLeaving({ headToHead }: Tournament, { name }: Entry, exit: Exit, vacancy?: Vacancy): Words {
  if (!vacancy) return msg('{team} loses its place, and is told', { team: name })
  const { slot, group } = vacancy
  if (!headToHead)
    return msg('{team} leaves {slot} of {group}, loses its rooms at once, and is told', {
      team: name,
      slot: slotName(slot),
      group: shownGroupName(group.name),
    })
  return exit === 'replaced'
    ? msg('{team} gives up seed {seed}, plays no more duels, and is told', { team: name, seed: slot.slot })
    : msg('{team} gives up seed {seed}, forfeits the duels that it has left, and is told', {
        team: name,
        seed: slot.slot,
      })
}

export function describeSeen({ name }: Entry, seen: Match[]): Words[] {
  if (seen.length === 0) return []
  return [
    msg('{team} could see the password of {matches}, so change it afterwards', {
      team: name,
      matches: namesOf(seen.map((match) => ({ name: shownMatchName(match.name) }))),
    }),
  ]
}

/** Needs the tournament's lock. The caller tells the entry why, and logs it. */
export async function takeOut(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  { exit, noShow = false }: { exit: Exit; noShow?: boolean },
): Promise<TakenOut> {
  const now = ctx.clock()
  const { name } = entry
  const { paid, refundByTerms } = await quoteWithdrawal(tx, tournament, entry.id, now)
  const played = await hasFinished(tx, entry.id)
  const isDue = await isDueToPlay(tx, tournament, entry, now)
  if (noShow && !isDue) throw new Refusal('no_show_too_soon', { name }).at('noShow')
  const keepsFee = played || entry.status === 'disqualified'
  const refundIfUnplayed = noShow ? refundByTerms : paid
  const refund = keepsFee ? 0 : refundIfUnplayed
  const banDays = keepsFee ? 0 : await noShowBanDays(tx, tournament, entry)
  if (noShow && !keepsFee) await tx.update(entries).set({ absentAt: now }).where(eq(entries.id, entry.id))

  const leaving = { exit, cause: 'rejected', refund, keepsPlayers: keepsFee } as const
  const vacancy = await leaveTournament(ctx, tx, tournament, entry, leaving)
  if (vacancy) await tellRefereesOfLeaving(ctx, tx, { tournament, entry, slot: vacancy.slot }, vacancy.seen)
  if (refund < paid) {
    const text = explainKeptFee(tournament, entry, formatMoney(paid - refund), played)
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'refund', text, path: detailsPath(tournament.id) }))
  }
  const effects = [describeLeaving(tournament, entry, exit, vacancy)]
  if (!entry.registeredBy && !vacancy)
    effects.push(msg('The pass of {team} ends, and importing its sheet again does not bring it back', { team: name }))
  if (played) effects.push(msg('{team} keeps its results, but cannot advance or win', { team: name }))
  if (paid > 0) effects.push(describeRefund(entry, paid, refund))
  if (noShow && banDays > 0)
    effects.push(
      msg(
        '{team} is banned from your scrims for {days, plural, one {# day} other {# days}}, once the results are final',
        { team: name, days: banDays },
      ),
    )
  effects.push(...describeSeen(entry, vacancy?.seen ?? []))
  return { effects, mayBeNoShow: isDue && !keepsFee && (refundByTerms < paid || banDays > 0) }
}

export function rejectEntry(
  ctx: Context,
  entryId: Id<'entry'>,
  reason: Words,
  { noShow, bar }: { noShow?: boolean; bar?: boolean } = {},
): Promise<TakenOut> {
  return ctx.db.transact(async (tx) => {
    const { tournament, entry } = await lockEntry(tx, entryId)
    if (shownStatus(entry, ctx.clock()) === 'withdrawn') throw new Refusal('entry_over')
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Rejected {team}: {reason}', { team: entry.name, reason }),
      personNamedBy(entry),
    )
    const subject = msg('{team} was rejected from {tournament}', { team: entry.name, tournament: tournament.name })
    const path = detailsPath(tournament.id)
    const text = bar
      ? msg('{team} was rejected from {tournament}, and may not enter it again: {reason}', {
          team: entry.name,
          tournament: tournament.name,
          reason,
        })
      : msg('{team} was rejected from {tournament}: {reason}', {
          team: entry.name,
          tournament: tournament.name,
          reason,
        })
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', subject, text, path }))
    if (bar) await barEntry(ctx, tx, tournament, entry, reason)
    const takenOut = await takeOut(ctx, tx, tournament, entry, { exit: 'rejected', noShow })
    if (bar)
      takenOut.effects.push(
        msg('{team} and its players may not enter again, unless you lift that under Bans', { team: entry.name }),
      )
    return takenOut
  })
}

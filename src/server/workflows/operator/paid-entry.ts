import { and, eq, isNull, lte } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, offerAndCountFreeSeats } from '#hosting/entries/index.ts'
import { lockOrganization, organizations, staffIds } from '#hosting/organizations/index.ts'
import { lockTournament, tournaments } from '#hosting/tournaments/index.ts'
import { alertOperators, notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { dayInWords, gamesInWords, hasEnded, nextReminder } from '#rules/paid-entry.ts'
import { sentences } from '#rules/sentences.ts'

type Approval = Parsed<'PUT /operator/organizations/:id/paid-entry', 'body'>

async function tellAdmins(ctx: Context, tx: Tx, id: Id<'organization'>, subject: Words, text: Words): Promise<void> {
  const admins = await staffIds(tx, id)
  await notify(ctx, tx, admins, { kind: 'site', subject, text, path: '/organize' })
}

/** What is left out stays as recorded, so a program that knows only the reference cannot widen an approval. */
export async function approvePaidEntry(ctx: Context, tx: Tx, id: Id<'organization'>, approval: Approval) {
  const { name, paidEntryGames, paidEntryLastDay } = await lockOrganization(tx, id)
  const { registrationReference, games = paidEntryGames, lastDay = paidEntryLastDay } = approval
  const paidEntry = { games, lastDay }
  const day = lastDay && dayInWords(lastDay)
  if (day && hasEnded(paidEntry, ctx.clock())) throw new Refusal('last_day_past', { day }).at('lastDay')
  const paidEntryReminderAt = nextReminder(paidEntry, ctx.clock())
  await tx
    .update(organizations)
    .set({ registrationReference, paidEntryGames: games, paidEntryLastDay: lastDay, paidEntryReminderAt })
    .where(eq(organizations.id, id))
  await resumeWaitingLists(ctx, tx, id)

  const subject = msg('Paid entry is on for {name}', { name })
  const scope = day
    ? msg('It covers {games}, and its last day is {day}', { games: gamesInWords(paidEntry), day })
    : msg('It covers {games}, with no last day', { games: gamesInWords(paidEntry) })
  await tellAdmins(ctx, tx, id, subject, sentences([subject, scope]))
  return sentences([
    msg('Paid entry is on for {name}, registered as {reference}', { name, reference: registrationReference }),
    scope,
  ])
}

/** Seats that came free while nobody could pay for them were not offered. */
async function resumeWaitingLists(ctx: Context, tx: Tx, id: Id<'organization'>): Promise<void> {
  const withLine = await tx
    .selectDistinct({ id: tournaments.id })
    .from(tournaments)
    .innerJoin(entries, eq(entries.tournamentId, tournaments.id))
    .where(and(eq(tournaments.organizationId, id), isNull(tournaments.drawnAt), eq(entries.status, 'waitlisted')))
    .orderBy(tournaments.id)
  for (const { id: tournamentId } of withLine) {
    const tournament = await lockTournament(tx, tournamentId)
    await offerAndCountFreeSeats(ctx, tx, tournament)
  }
}

export async function turnPaidEntryOff(ctx: Context, tx: Tx, id: Id<'organization'>): Promise<Words> {
  const { name } = await lockOrganization(tx, id)
  await tx
    .update(organizations)
    .set({ registrationReference: null, paidEntryGames: null, paidEntryLastDay: null, paidEntryReminderAt: null })
    .where(eq(organizations.id, id))
  const text = msg('Paid entry is off for {name}', { name })
  await tellAdmins(ctx, tx, id, text, text)
  return text
}

async function remind(ctx: Context, tx: Tx, id: Id<'organization'>): Promise<void> {
  const { name, paidEntryGames: games, paidEntryLastDay: lastDay, paidEntryReminderAt } = await lockOrganization(tx, id)
  const now = ctx.clock()
  if (!paidEntryReminderAt || paidEntryReminderAt > now) return
  const paidEntry = { games, lastDay }
  await tx
    .update(organizations)
    .set({ paidEntryReminderAt: nextReminder(paidEntry, now) })
    .where(eq(organizations.id, id))
  if (!lastDay) return
  const subject = hasEnded(paidEntry, now)
    ? msg('Paid entry ended for {name} on {day}', { name, day: dayInWords(lastDay) })
    : msg('The last day of paid entry for {name} is {day}', { name, day: dayInWords(lastDay) })
  const text = sentences([subject, msg('After that day nobody can pay to enter, and paid slots stay')])
  await tellAdmins(ctx, tx, id, subject, sentences([text, msg('The operator of the site can renew it')]))
  await alertOperators(ctx, tx, subject, text, `/operator?tab=organizations&search=${encodeURIComponent(name)}`)
}

function dueForReminder({ db, clock }: Context) {
  return db.select({ id: organizations.id }).from(organizations).where(lte(organizations.paidEntryReminderAt, clock()))
}

/** An approval ends by the clock alone. This only tells of it. */
export const remindOfLastDays: Task = {
  name: 'reminding of last days of paid entry',
  everyMs: 600_000,
  due: dueForReminder,
  async run(ctx) {
    const due = await dueForReminder(ctx)
    for (const { id } of due) await ctx.db.transact((tx) => remind(ctx, tx, id))
  },
}

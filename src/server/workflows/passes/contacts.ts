import { and, eq, gt, isNull, or } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  type Entry,
  entries,
  entriesWhere,
  entryForms,
  getEntry,
  knownAs,
  nameKeysOf,
  passesToSend,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lobbies, lockSeries } from '#hosting/series/index.ts'
import { getTournament, lockRunningTournament, lockTournament, tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { replacePass } from './passes.ts'

type Contact = Parsed<'PUT /entries/:id/contact', 'body'>

/** Gives whether the pass was replaced. */
export function changeContact(ctx: Context, id: Id<'entry'>, contact: Contact): Promise<boolean> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, id)
    const { seriesId } = await getTournament(tx, tournamentId)
    if (seriesId) await lockSeries(tx, seriesId)
    const tournament = await lockRunningTournament(tx, tournamentId)
    const entry = await getEntry(tx, id)
    if (entry.registeredBy) throw new Refusal('contact_of_account', { name: entry.name })
    if (entry.status !== 'confirmed') throw new Refusal('entry_over')
    if (contact.phone === undefined && contact.email === undefined) return false

    await logChange(ctx, tx, tournament, msg('Changed the contact of {team}', { team: entry.name }))
    const passReplaced = await saveContact(ctx, tx, entry, contact)
    const standIns = seriesId ? await laterStandIns(tx, seriesId, tournament.startsAt, entry) : []
    for (const standIn of standIns) await saveContact(ctx, tx, standIn, contact)
    return passReplaced
  })
}

/** A pass that may have gone to the contact that was wrong is replaced. One that only gains a contact is not. */
async function saveContact(ctx: Context, tx: Tx, entry: Entry, contact: Contact): Promise<boolean> {
  const readPass = async () => onlyRow(await passesToSend(ctx, tx, entry.tournamentId, eq(entries.id, entry.id)))
  const before = await readPass()
  const edited = { ...contact, contactEdited: true }
  await tx
    .insert(entryForms)
    .values({ entryId: entry.id, ...edited })
    .onConflictDoUpdate({ target: entryForms.entryId, set: edited })
  const after = await readPass()

  const wasWrong = (kind: keyof Contact) => before[kind] !== null && before[kind] !== after[kind]
  const hasGoneOut = before.sentAt !== null || before.openedAt !== null
  const mayHaveStrayed = hasGoneOut && (wasWrong('phone') || wasWrong('email'))
  if (mayHaveStrayed) await replacePass({ ...ctx, db: tx }, entry.id)
  return mayHaveStrayed
}

/** A series makes its next lobby before this one is played, so that lobby has copied the old contact already. */
async function laterStandIns(tx: Tx, seriesId: Id<'series'>, after: Date, entry: Entry): Promise<Entry[]> {
  const [coming] = await tx
    .select({ id: tournaments.id })
    .from(lobbies)
    .innerJoin(tournaments, eq(tournaments.id, lobbies.tournamentId))
    .where(and(eq(lobbies.seriesId, seriesId), eq(lobbies.step, 'close'), gt(tournaments.startsAt, after)))
  if (!coming) return []
  await lockTournament(tx, coming.id)
  const isInvited = and(isNull(entries.registeredBy), eq(entries.status, 'confirmed'))
  return entriesWhere(tx, coming.id, and(or(...nameKeysOf(entry).map(knownAs)), isInvited))
}

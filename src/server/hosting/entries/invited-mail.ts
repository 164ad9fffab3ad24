import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { type Mail, sendPassMail } from '#platform/mail.ts'
import { countAttempt } from '#platform/throttle/throttle.ts'
import type { Words } from '#rules/messages.ts'
import { languageOfOwner, personBehind } from '../organizations/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import { ENTRY_FILTERS } from './queries.ts'
import { entries, entryForms } from './tables.ts'

// Staff type these addresses, so nobody has agreed to this mail. Both limits hold for the organization and for the
// admin. They are apart from those of the passes, so that a postponement cannot hold a pass back.
const MAILINGS = { name: 'change-mailings', most: 20, seconds: 86_400 }
const MAILS = { name: 'change-mails', most: 5000, seconds: 86_400 }

/** Of the invited teams among the entries that meet `which`. Each once, whatever the number of its teams. */
export async function invitedAddresses(db: Db, which: SQL | undefined): Promise<string[]> {
  const found = await db
    .selectDistinct({ email: sql<string>`lower(${entryForms.email})` })
    .from(entries)
    .innerJoin(entryForms, eq(entryForms.entryId, entries.id))
    .where(and(which, ENTRY_FILTERS.invited, isNotNull(entryForms.email)))
  return found.map(({ email }) => email)
}

/** Counts a mailing against the day's limits, and gives whether it is within them. */
export async function countMailing(ctx: Context, tx: Tx, tournament: Tournament, mails: number): Promise<boolean> {
  const now = ctx.clock()
  const personId = await personBehind(tx, ctx.actorId)
  for (const sender of [tournament.organizationId, personId]) {
    if (!sender) continue
    if (await countAttempt(tx, MAILINGS, sender, now)) return false
    if (await countAttempt(tx, MAILS, sender, now, mails)) return false
  }
  return true
}

/**
 * `path` is a public page, since the staff may not have sent the pass yet. Past the limits, nothing is sent. What no
 * request caused is in the language of the organization's owner.
 */
export async function mailInvitedTeams(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  addresses: string[],
  { subject, text, path }: { subject: Words; text: Words; path: string },
): Promise<void> {
  if (addresses.length === 0) return
  const isWithinLimits = await countMailing(ctx, tx, tournament, addresses.length)
  if (!isWithinLimits) return
  const language = ctx.language ?? (await languageOfOwner(tx, tournament.organizationId))
  const mails = addresses.map((to): Mail => ({ to, language, subject, text, path, list: 'organizers' }))
  await ctx.jobs.enqueue(tx, sendPassMail, ...mails)
}

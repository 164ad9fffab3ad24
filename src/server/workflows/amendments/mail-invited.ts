import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { ENTRY_FILTERS, entries, entryForms } from '#hosting/entries/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { sendPassMail } from '#platform/mail.ts'
import { countAttempt } from '#platform/throttle/throttle.ts'
import { detailsPath } from '#rules/paths.ts'
import { counted } from '#rules/words.ts'
import { stillConcerned } from './concerned.ts'
import { changesRules } from './describe.ts'
import type { Revision } from './revision.ts'

// Staff type these addresses, so nobody has agreed to this mail. Both limits hold for the organization and for the
// admin. They are apart from those of the passes, so that a postponement cannot hold a pass back.
const MAILINGS = { name: 'change-mailings', most: 20, seconds: 86_400 }
const MAILS = { name: 'change-mails', most: 5000, seconds: 86_400 }

/** Each once, whatever the number of its teams. Invited teams keep their slots without a check-in, so that is not mailed. */
async function invitedAddresses(tx: Tx, revision: Revision): Promise<string[]> {
  if (!revision.changed.has('startsAt') && !changesRules(revision)) return []
  const found = await tx
    .selectDistinct({ email: sql<string>`lower(${entryForms.email})` })
    .from(entries)
    .innerJoin(entryForms, eq(entryForms.entryId, entries.id))
    .where(and(stillConcerned(tx, revision), ENTRY_FILTERS.invited, isNotNull(entryForms.email)))
  return found.map(({ email }) => email)
}

/** Counts a mailing against the day's limits, and gives whether it is within them. */
async function countMailing(ctx: Context, tx: Tx, { after }: Revision, mails: number): Promise<boolean> {
  const now = ctx.clock()
  for (const sender of [after.organizationId, ctx.actorId]) {
    if (!sender) continue
    if (await countAttempt(tx, MAILINGS, sender, now)) return false
    if (await countAttempt(tx, MAILS, sender, now, mails)) return false
  }
  return true
}

/** It links to the public page, since the staff may not have sent the pass yet. Past the limits, the change goes unmailed. */
export async function mailInvited(ctx: Context, tx: Tx, revision: Revision, text: string): Promise<void> {
  const addresses = await invitedAddresses(tx, revision)
  if (addresses.length === 0) return
  const isWithinLimits = await countMailing(ctx, tx, revision, addresses.length)
  if (!isWithinLimits) return
  const { id, name } = revision.before
  const mails = addresses.map((to) => ({ to, subject: `${name} has changed`, text, path: detailsPath(id) }))
  await ctx.jobs.enqueue(tx, sendPassMail, ...mails)
}

/** For a rehearsal, which undoes the count. */
export async function describeInvitedMail(ctx: Context, tx: Tx, revision: Revision): Promise<string[]> {
  const addresses = await invitedAddresses(tx, revision)
  if (addresses.length === 0) return []
  const isWithinLimits = await countMailing(ctx, tx, revision, addresses.length)
  return isWithinLimits
    ? [`We mail invited teams at ${counted(addresses.length, 'address', 'addresses')}`]
    : ['Invited teams are not mailed, since that would pass the limit for a day. Tell them yourself']
}

import { and, eq, inArray, type SQL } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { passPath } from '#rules/paths.ts'
import { formsWhere } from './forms.ts'
import type { Entry } from './queries.ts'
import { type LinkMaker, tokenOf } from './signed-links.ts'
import { entries } from './tables.ts'

export function passLinkOf(ctx: LinkMaker, entry: Entry) {
  const token = tokenOf(ctx, 'pass', entry)
  return { token, url: ctx.origin + passPath(token) }
}

/** Has the open passes of these entries, and no others, load again. */
export function invalidatePasses(ctx: Context, tx: Tx, changed: Pick<Entry, 'id' | 'hasPass'>[]): Promise<void> {
  const entryIds = changed.filter(({ hasPass }) => hasPass).map(({ id }) => id)
  return ctx.events.publish(tx, 'entry', entryIds)
}

/** A condition on `entries`. One that is waiting or unpaid has a captain with an account, who shares its pass. */
export const withPassToSend = (tournamentId: Id<'tournament'>) =>
  and(eq(entries.tournamentId, tournamentId), eq(entries.hasPass, true), eq(entries.status, 'confirmed'))

/** For the admins: each pass that meets a condition on `entries`, with its captain's contact. */
export async function passesToSend(ctx: LinkMaker, db: Db, tournamentId: Id<'tournament'>, which?: SQL, most?: number) {
  const wanted = and(withPassToSend(tournamentId), which)
  const inOrder = db.select().from(entries).where(wanted).orderBy(entries.sequence)
  const found = await (most ? inOrder.limit(most) : inOrder)
  const foundIds = found.map(({ id }) => id)
  const forms = await formsWhere(db, most ? inArray(entries.id, foundIds) : wanted)
  return found.map((entry) => {
    const form = forms.get(entry.id)
    const phoneAnswer = form?.answers.find(({ kind, value }) => kind === 'phone' && value)
    return {
      ...passLinkOf(ctx, entry),
      entryId: entry.id,
      sequence: entry.sequence,
      name: entry.name,
      invited: entry.registeredBy === null,
      phone: form?.phone ?? phoneAnswer?.value ?? null,
      email: form?.email ?? null,
      sentAt: entry.passSentAt,
      openedAt: entry.passOpenedAt,
      checkedInAt: entry.checkedInAt,
    }
  })
}

import { and, eq, isNull, sql } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Words } from '#rules/messages.ts'
import { foldName } from '#rules/names.ts'
import { inEnglish } from '#rules/reader.ts'
import { type Ban, inForce } from './queries.ts'
import { bans } from './tables.ts'

/** Whom a ban is of. Without an entry, the first subject says whether two bans are of the same player. */
export type BanTarget = Pick<Ban, 'name' | 'subjects' | 'aboutId' | 'entryId' | 'tournamentId'>
export type BanTerms = Pick<Ban, 'organizationId' | 'scope' | 'until'> & { reason: Words }

export interface SavedBan {
  ban: Ban
  /** The ban as it was, where the same team or player had one already. */
  earlier?: Ban
  isRepeat: boolean
}

/** A second ban of the same entry or player, from the same events, changes the first. */
export async function saveBan(ctx: Context, tx: Tx, target: BanTarget, terms: BanTerms): Promise<SavedBan> {
  const now = ctx.clock()
  const sameTarget = target.entryId
    ? eq(bans.entryId, target.entryId)
    : and(isNull(bans.entryId), sql`${bans.subjects}[1] = ${target.subjects[0]}`)
  const [earlier] = await tx
    .select()
    .from(bans)
    .where(
      and(eq(bans.organizationId, terms.organizationId), eq(bans.scope, terms.scope), sameTarget, inForce(tx, now)),
    )
  const subjects = [...new Set([...(earlier?.subjects ?? []), ...target.subjects])]
  const reason = inEnglish(terms.reason)
  const reasonWords = typeof terms.reason === 'string' ? null : terms.reason
  const values = { ...terms, reason, reasonWords, subjects, byStaff: Boolean(ctx.actorId), tellEndAt: terms.until }
  if (!earlier) {
    const row = { ...target, ...values, searchName: foldName(target.name), createdAt: now }
    return { ban: onlyRow(await tx.insert(bans).values(row).returning()), isRepeat: false }
  }
  const ban = onlyRow(await tx.update(bans).set(values).where(eq(bans.id, earlier.id)).returning())
  const isRepeat =
    earlier.reason === ban.reason && endsTogether(earlier, ban) && earlier.subjects.length === subjects.length
  return { ban, earlier, isRepeat }
}

/** A ban for some days is counted from when it is sent, so one that is sent again ends a moment later. */
const SAME_END_MS = 600_000

function endsTogether(a: Ban, b: Ban): boolean {
  if (!a.until || !b.until) return a.until === b.until
  return Math.abs(a.until.getTime() - b.until.getTime()) < SAME_END_MS
}

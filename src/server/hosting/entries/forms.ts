import { and, eq, type SQL, sql } from 'drizzle-orm'
import { users } from '#people/accounts/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import { entries, entryForms } from './tables.ts'

/**
 * For the admins: the answers and the captain's contact of each entry that meets a condition. The captain is whoever
 * leads its team now, and what their account lacks is taken from what the staff gave.
 */
export async function formsWhere(db: Db, which: SQL | undefined) {
  const rows = await db
    .select({ entryId: entries.id, form: entryForms, phone: users.verifiedPhone, email: users.email })
    .from(entries)
    .leftJoin(entryForms, eq(entryForms.entryId, entries.id))
    .leftJoin(teamMembers, and(eq(teamMembers.teamId, entries.teamId), eq(teamMembers.role, 'teamLeader')))
    .leftJoin(users, eq(users.id, sql`coalesce(${teamMembers.userId}, ${entries.registeredBy})`))
    .where(which)
  return new Map(
    rows.map(({ entryId, form, phone, email }) => [
      entryId,
      { phone: phone ?? form?.phone ?? null, email: email ?? form?.email ?? null, answers: form?.answers ?? [] },
    ]),
  )
}

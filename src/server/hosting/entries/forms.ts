import { and, eq, isNotNull, or, type SQL } from 'drizzle-orm'
import { users } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import { entries, entryForms } from './tables.ts'

/**
 * For the admins: the answers and the contact of each entry that meets a condition. The contact is that of whoever
 * entered it or took it over, since they were told so, and what their account lacks is taken from what the staff gave.
 */
export async function formsWhere(db: Db, which: SQL | undefined) {
  // An entry from a release that did not tell has no form.
  const wasTold = or(isNotNull(entryForms.entryId), isNotNull(entries.takenOverAt))
  const rows = await db
    .select({ entryId: entries.id, form: entryForms, phone: users.verifiedPhone, email: users.email })
    .from(entries)
    .leftJoin(entryForms, eq(entryForms.entryId, entries.id))
    .leftJoin(users, and(eq(users.id, entries.registeredBy), wasTold))
    .where(which)
  return new Map(
    rows.map(({ entryId, form, phone, email }) => [
      entryId,
      { phone: phone ?? form?.phone ?? null, email: email ?? form?.email ?? null, answers: form?.answers ?? [] },
    ]),
  )
}

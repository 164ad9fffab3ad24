import { sql } from 'drizzle-orm'
import { boolean, check, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { BAN_SCOPES } from '#rules/bans.ts'
import type { Words } from '#rules/messages.ts'
import { organizationRef } from '../organizations/index.ts'

const ENDINGS = ['lifted', 'played', 'expired'] as const

/** Keeps a team, accounts and UIDs out of an organization's events. One that has ended no longer says whom. */
export const bans = pgTable(
  'bans',
  {
    id: primaryId<'ban'>(),
    organizationId: organizationRef().notNull(),
    scope: text({ enum: BAN_SCOPES }).notNull(),
    /** Where it was made. Not foreign keys, since an invited team and an unopened lobby can be deleted. */
    tournamentId: idOf<'tournament'>(),
    /** Set where it is of a whole entry. */
    entryId: idOf<'entry'>(),
    /** Whom it follows, as `subjects.ts` writes them. They are copies, so a later line-up changes nothing. */
    subjects: text().array().notNull(),
    name: text().notNull(),
    searchName: text().notNull(),
    /** The person whose name it bears. */
    aboutId: userRef(),
    reason: text().notNull(),
    /** Null where the staff typed the reason. */
    reasonWords: jsonb().$type<Words>(),
    byStaff: boolean().notNull(),
    /** Null for good. */
    until: instant(),
    /** `played` is a no-show's ban that a corrected result took back. */
    ending: text({ enum: ENDINGS }),
    /** When its players are to be told that it is over. Null once they have been. */
    tellEndAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('bans_by_organization').on(table.organizationId, table.until),
    index('bans_by_entry').on(table.entryId),
    index('bans_by_subject').using('gin', table.subjects),
    index('bans_ending').on(table.tellEndAt).where(sql`${table.tellEndAt} is not null`),
    checkOneOf('bans_scope', table.scope, BAN_SCOPES),
    checkOneOf('bans_ending_known', table.ending, ENDINGS),
    check('bans_bar_has_tournament', sql`${table.scope} <> 'tournament' or ${table.tournamentId} is not null`),
    check('bans_from_scrims_end', sql`${table.scope} <> 'scrims' or ${table.until} is not null`),
  ],
)

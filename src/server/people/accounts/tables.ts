import { sql } from 'drizzle-orm'
import { boolean, check, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { Purpose } from '#contract/accounts.ts'
import { idOf, instant, primaryId } from '#platform/db/columns.ts'

/** Players, organizers and operators alike. An organizer needs no username. */
export const users = pgTable(
  'users',
  {
    id: primaryId<'user'>(),
    assembleId: text().notNull().unique(),
    email: text().unique(),
    /** A way in, so it is set only once verified. The number typed into a profile lives with the profile. */
    verifiedPhone: text().unique(),
    googleSubject: text().unique(),
    passwordHash: text(),
    username: text(),
    /** `plainName(username)`. Made here and not by `lower()`, whose answer depends on the database's locale. */
    usernameKey: text().unique(),
    usernameChangedAt: instant(),
    fullName: text(),
    searchName: text().notNull(),
    avatarUrl: text(),
    chosenLanguage: text(),
    /** At the last sign-in. It serves for mail and alerts until a language is chosen. */
    browserLanguage: text(),
    /** Set for the row that an API key acts as, which is no person. It stays when the key ends, for the log. */
    keyName: text(),
    isOperator: boolean().notNull().default(false),
    /** Set while the account is suspended. Its owner reads it on trying to log in. */
    suspendedBecause: text(),
    createdAt: instant().notNull(),
    /** The row of a deleted account stays, emptied, because results and payments point to it. */
    deletedAt: instant(),
  },
  (table) => [
    check('users_email_is_lower_case', sql`${table.email} = lower(${table.email})`),
    check(
      'users_can_be_reached',
      sql`(coalesce(${table.email}, ${table.verifiedPhone}) is null) = (${table.deletedAt} is not null or ${table.keyName} is not null)`,
    ),
    // Pairs of letters and not pg_trgm, which indexes no Indian script under the C locale, and no search of two letters.
    index('users_by_letter_pairs').using('gin', sql`letter_pairs(' ' || ${table.searchName})`),
    check('users_username_has_key', sql`(${table.username} is null) = (${table.usernameKey} is null)`),
  ],
)

export const userRef = () => idOf<'user'>().references(() => users.id)

export const sessions = pgTable(
  'sessions',
  {
    id: primaryId<'session'>(),
    userId: userRef().notNull(),
    /** Counts the refresh cookies issued. */
    generation: integer().notNull().default(0),
    /** The latest that is known to have arrived. An earlier cookie coming back means that it was copied. */
    usedGeneration: integer().notNull().default(0),
    rotatedAt: instant().notNull(),
    keepSignedIn: boolean().notNull(),
    userAgent: text().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('sessions_by_user').on(table.userId)],
)

const purpose = () => text().$type<Purpose>().notNull()

/** The latest code sent to a contact for one purpose. */
export const codes = pgTable(
  'codes',
  {
    contact: text().notNull(),
    purpose: purpose(),
    digest: text().notNull(),
    tries: integer().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.contact, table.purpose] })],
)

/** What a correct code is traded for. The browser holds the token in a cookie. */
export const proofs = pgTable('proofs', {
  digest: text().primaryKey(),
  contact: text().notNull(),
  purpose: purpose(),
  /** Set where the person came through Google. The account is joined to it. */
  googleSubject: text(),
  expiresAt: instant().notNull(),
})

import { sql } from 'drizzle-orm'
import {
  bigint,
  check,
  date,
  foreignKey,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core'
import { ORGANIZATION_SIZES, ORGANIZATION_TYPES, STAFF_ROLES } from '#contract/organizations.ts'
import { INVITED_ROLES } from '#contract/staff.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Words } from '#rules/messages.ts'
import { POSTER_DESIGNS, USUAL_COLOUR } from '#rules/posters.ts'
import type { Sponsor } from '#rules/sponsors.ts'

export const organizations = pgTable('organizations', {
  id: primaryId<'organization'>(),
  slug: text().notNull().unique(),
  name: text().notNull(),
  type: text({ enum: ORGANIZATION_TYPES }),
  size: text({ enum: ORGANIZATION_SIZES }),
  bio: text(),
  logoUrl: text(),
  bannerUrl: text(),
  /** Of its share images. */
  colour: text().notNull().default(USUAL_COLOUR),
  design: text({ enum: POSTER_DESIGNS }).notNull().default('arena'),
  sponsors: jsonb().$type<Sponsor[]>().notNull().default([]),
  links: jsonb()
    .$type<Partial<Record<'website' | 'youtube' | 'discord' | 'twitch' | 'instagram', string>>>()
    .notNull()
    .default({}),
  /** Its registration as an e-sport, as the operator recorded it. Paid entry is on while there is one. */
  registrationReference: text(),
  /** The games for which it may charge. Null for every game. */
  paidEntryGames: text({ enum: TOURNAMENT_GAMES }).array(),
  /** The last day on which it may charge, in Indian time. Null for no end. */
  paidEntryLastDay: date(),
  /** When its admins and the operators are next told of that day. */
  paidEntryReminderAt: instant(),
  createdAt: instant().notNull(),
})

export const organizationRef = () => idOf<'organization'>().references(() => organizations.id)

/** The private half of the account-info form, apart from the table that public pages read. */
export const organizationDetails = pgTable('organization_details', {
  organizationId: organizationRef().primaryKey(),
  /** Holder, account number, IFSC and branch, encrypted as one value. */
  sealedBankDetails: text(),
  gstin: text(),
  cin: text(),
  address: text(),
  city: text(),
  state: text(),
  pincode: text(),
  contactEmail: text(),
  contactPhone: text(),
  contacts: jsonb().$type<Record<'name' | 'role' | 'email' | 'phone', string>[]>().notNull().default([]),
})

export const staff = pgTable(
  'staff',
  {
    organizationId: organizationRef().notNull(),
    userId: userRef().notNull(),
    role: text({ enum: STAFF_ROLES }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.organizationId, table.userId] }),
    index('staff_by_user').on(table.userId),
    uniqueIndex('staff_one_owner').on(table.organizationId).where(sql`${table.role} = 'owner'`),
    checkOneOf('staff_role', table.role, STAFF_ROLES),
  ],
)

/** For an account, or for whoever has or gets an account with the email. */
export const invitations = pgTable(
  'invitations',
  {
    id: primaryId<'invitation'>(),
    organizationId: organizationRef().notNull(),
    userId: userRef(),
    email: text(),
    role: text({ enum: INVITED_ROLES }).notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('invitations_one_for_an_account').on(table.userId, table.organizationId),
    uniqueIndex('invitations_one_for_an_email').on(table.email, table.organizationId),
    check('invitations_invitee', sql`(${table.userId} is null) <> (${table.email} is null)`),
    checkOneOf('invitations_role', table.role, INVITED_ROLES),
  ],
)

/** A key has no row in `staff`, so no list of the staff and no notice to them includes it. Ending one deletes it. */
export const apiKeys = pgTable(
  'api_keys',
  {
    id: primaryId<'apiKey'>(),
    organizationId: organizationRef().notNull(),
    /** What it acts as. That row has its name. */
    userId: userRef().notNull().unique(),
    makerId: userRef().notNull(),
    role: text({ enum: INVITED_ROLES }).notNull(),
    /** Of the secret, which is kept nowhere. */
    digest: text().notNull().unique(),
    /** A digest of the request that made it, if that had an `Idempotency-Key`. */
    request: text(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
  },
  (table) => [
    foreignKey({
      name: 'api_keys_maker_is_staff',
      columns: [table.organizationId, table.makerId],
      foreignColumns: [staff.organizationId, staff.userId],
    }).onDelete('cascade'),
    index('api_keys_by_maker').on(table.organizationId, table.makerId),
    checkOneOf('api_keys_role', table.role, INVITED_ROLES),
  ],
)

export const changes = pgTable(
  'changes',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    organizationId: organizationRef().notNull(),
    tournamentId: idOf<'tournament'>(),
    /** Null for what the site did by itself. */
    actorId: userRef(),
    /** In English. */
    text: text().notNull(),
    /** Null in older rows. */
    words: jsonb().$type<Words>(),
    /** The person whom the text names. It is blanked when their account goes. */
    aboutId: userRef(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('changes_by_organization').on(table.organizationId, table.id),
    index('changes_by_tournament').on(table.tournamentId, table.id),
    index('changes_about_user').on(table.aboutId).where(sql`${table.aboutId} is not null`),
  ],
)

import { sql } from 'drizzle-orm'
import {
  boolean,
  check,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core'
import { RULING_KINDS } from '#contract/rulings.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import type { Finish } from '#rules/standings.ts'
import { slots } from '../groups/index.ts'
import { matches, participants } from '../matches/index.ts'

/** A player of the line-up is kept by account and not by name, so that deleting the account takes the name away. */
export type PlayerKills = { kills: number; userId?: Id<'user'>; name?: string }
export type ResultRow = Finish & { players?: PlayerKills[]; isLevel?: boolean; scores?: number[]; forfeited?: boolean }

/** The result that stands for each match. Standings are computed from these and never stored. */
export const finishes = pgTable(
  'finishes',
  {
    matchId: idOf<'match'>().notNull(),
    stageId: idOf<'stage'>().notNull(),
    entryId: idOf<'entry'>().notNull(),
    placement: integer().notNull(),
    kills: integer().notNull(),
    players: jsonb().$type<PlayerKills[]>(),
    /** Of a duel that nobody won, whose sides have the same place. */
    isLevel: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.entryId] }),
    index('finishes_by_entry').on(table.entryId),
    uniqueIndex('finishes_take_a_place_once').on(table.matchId, table.placement).where(sql`not ${table.isLevel}`),
    foreignKey({
      name: 'finishes_match',
      columns: [table.matchId, table.stageId],
      foreignColumns: [matches.id, matches.stageId],
    }),
    foreignKey({
      name: 'finishes_slot',
      columns: [table.stageId, table.entryId],
      foreignColumns: [slots.stageId, slots.entryId],
    }),
    foreignKey({
      name: 'finishes_participant',
      columns: [table.matchId, table.entryId],
      foreignColumns: [participants.matchId, participants.entryId],
    }),
    check('finishes_counts', sql`${table.placement} > 0 and ${table.kills} >= 0`),
  ],
)

/** Every posting of a result, so that a correction loses nothing. One without rows withdrew it or voided the match. */
export const resultRevisions = pgTable(
  'result_revisions',
  {
    matchId: idOf<'match'>()
      .notNull()
      .references(() => matches.id, { onDelete: 'cascade' }),
    revision: integer().notNull(),
    rows: jsonb().$type<ResultRow[]>().notNull(),
    reason: text(),
    /** Where we wrote the reason, and no person typed it. */
    reasonWords: jsonb().$type<Words>(),
    evidenceUrl: text(),
    /** The pages after the first. */
    moreEvidenceUrls: text().array().notNull().default([]),
    /** Null where the reports of a duel's sides stood by themselves. */
    postedBy: userRef(),
    postedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.revision] })],
)

/** What the staff have decided about an entry in one stage. Nothing else changes a table but results. */
export const rulings = pgTable(
  'rulings',
  {
    id: primaryId<'ruling'>(),
    sequence: integer().notNull().generatedAlwaysAsIdentity(),
    stageId: idOf<'stage'>().notNull(),
    entryId: idOf<'entry'>().notNull(),
    kind: text({ enum: RULING_KINDS }).notNull(),
    /** Negative for a penalty. */
    points: integer().notNull(),
    /** For a tie: the entries that shared the rank. */
    among: jsonb().$type<Id<'entry'>[]>(),
    reason: text().notNull(),
    createdAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [
    foreignKey({
      name: 'rulings_slot',
      columns: [table.stageId, table.entryId],
      foreignColumns: [slots.stageId, slots.entryId],
    }).onDelete('cascade'),
    index('rulings_by_slot').on(table.stageId, table.entryId),
    uniqueIndex('rulings_disqualify_once')
      .on(table.entryId)
      .where(sql`${table.kind} = 'disqualification' and ${table.revokedAt} is null`),
    checkOneOf('rulings_kind', table.kind, RULING_KINDS),
  ],
)

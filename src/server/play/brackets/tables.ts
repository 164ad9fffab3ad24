import { sql } from 'drizzle-orm'
import { bigint, boolean, check, foreignKey, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { entryKey } from '#hosting/entries/index.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { type Both, BRACKETS, DUEL_STATUSES, type DuelResult, REFEREE_CALLS, type Side } from '#rules/duels/duel.ts'
import type { VetoChoice } from '#rules/duels/veto.ts'
import { groups, stageKeys } from '../groups/index.ts'
import { matches } from '../matches/index.ts'

/** What a captain says that the result was. */
export interface Report extends DuelResult {
  screenshotUrls: string[]
  reportedAt: string
  /** By the start that the duel had then. */
  isAfterStart: boolean
}

export const duels = pgTable(
  'duels',
  {
    id: primaryId<'duel'>(),
    groupId: idOf<'group'>().notNull(),
    ...stageKeys(),
    bracket: text({ enum: BRACKETS }).notNull(),
    round: integer().notNull(),
    position: integer().notNull(),
    bestOf: integer().notNull(),
    firstSeed: integer(),
    secondSeed: integer(),
    firstEntryId: idOf<'entry'>(),
    secondEntryId: idOf<'entry'>(),
    status: text({ enum: DUEL_STATUSES }).notNull(),
    result: jsonb().$type<DuelResult>(),
    decidedAt: instant(),
    /** Made when it is its sides' turn, and made anew if they change. */
    matchId: idOf<'match'>()
      .unique()
      .references(() => matches.id, { onDelete: 'set null' }),

    // What the two sides have done. It is cleared if they change.

    readyAt: jsonb().$type<Both<string | null>>().notNull(),
    beganAt: instant(),
    veto: jsonb().$type<VetoChoice[]>().notNull(),
    reports: jsonb().$type<Both<Report | null>>().notNull(),
    /** When the one report stands. Null while the duel is with a referee. */
    standsAt: instant(),
    refereeCall: text({ enum: REFEREE_CALLS }),
    /** The start that the sides were last asked to get ready for, and the one that they were last late for. */
    remindedFor: instant(),
    lateFor: instant(),
  },
  (table) => [
    foreignKey({
      name: 'duels_group',
      columns: [table.groupId, table.stageId, table.tournamentId],
      foreignColumns: [groups.id, groups.stageId, groups.tournamentId],
    }).onDelete('cascade'),
    entryKey('duels_first_entry', table.firstEntryId, table.tournamentId),
    entryKey('duels_second_entry', table.secondEntryId, table.tournamentId),
    unique('duels_in_place').on(table.groupId, table.bracket, table.round, table.position),
    index('duels_by_stage').on(table.stageId, table.status),
    index('duels_by_first_entry').on(table.firstEntryId),
    index('duels_by_second_entry').on(table.secondEntryId),
    index('duels_yet_to_begin')
      .on(table.tournamentId)
      .where(sql`${table.status} = 'ready' and ${table.beganAt} is null`),
    index('duels_with_a_report').on(table.standsAt).where(sql`${table.standsAt} is not null`),
    index('duels_for_a_referee').on(table.tournamentId).where(sql`${table.refereeCall} is not null`),
    checkOneOf('duels_bracket', table.bracket, BRACKETS),
    checkOneOf('duels_status', table.status, DUEL_STATUSES),
    checkOneOf('duels_referee_call', table.refereeCall, REFEREE_CALLS),
    check('duels_two_teams', sql`${table.firstEntryId} <> ${table.secondEntryId}`),
    check('duels_done_with_result', sql`(${table.status} = 'done') = (${table.result} is not null)`),
  ],
)

export const duelMessages = pgTable(
  'duel_messages',
  {
    number: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    duelId: idOf<'duel'>()
      .notNull()
      .references(() => duels.id, { onDelete: 'cascade' }),
    /** Null for the staff. */
    side: integer().$type<Side>(),
    /** Null for the holder of a pass. */
    userId: userRef(),
    text: text().notNull(),
    isCall: boolean().notNull(),
    key: text(),
    sentAt: instant().notNull(),
  },
  (table) => [
    unique('duel_messages_once').on(table.duelId, table.key),
    index('duel_messages_by_user').on(table.userId),
  ],
)

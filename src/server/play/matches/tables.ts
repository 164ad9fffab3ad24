import { sql } from 'drizzle-orm'
import {
  boolean,
  foreignKey,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core'
import { idOf, instant, primaryId } from '#platform/db/columns.ts'
import { groups, slots, stageKeys } from '../groups/index.ts'

export const matches = pgTable(
  'matches',
  {
    id: primaryId<'match'>(),
    /** Orders matches that have the same start. */
    sequence: integer().notNull().generatedAlwaysAsIdentity(),
    groupId: idOf<'group'>().notNull(),
    ...stageKeys(),
    name: text().notNull(),
    map: text().notNull(),
    startsAt: instant().notNull(),
    minutes: integer(),
    /** The pairing that it was scheduled for. Who that is, `participants` says. */
    pools: integer().array(),
    voidedBecause: text(),
    /** A champion rush was won before it. A correction can take that back. A result overrides it until it is withdrawn. */
    calledOff: boolean().notNull().default(false),
    /** The match that was voided first, where this is its replay or a replay of that. */
    replayOf: idOf<'match'>(),
    /** The room's ID and password, encrypted as one value. */
    sealedRoom: text(),
    /** Null follows the start, by the tournament's `roomReleaseMinutes`. */
    releaseAt: instant(),
    /** When the lobby was last told that the room is out. */
    roomToldAt: instant(),
    /** A team that could see the password has since left the match. */
    passwordSeen: boolean().notNull().default(false),
    /** How many times a result has been posted or withdrawn. */
    revision: integer().notNull().default(0),
    hasResult: boolean().notNull().default(false),
  },
  (table) => [
    foreignKey({
      name: 'matches_group',
      columns: [table.groupId, table.stageId, table.tournamentId],
      foreignColumns: [groups.id, groups.stageId, groups.tournamentId],
    }),
    unique('matches_id_and_stage').on(table.id, table.stageId),
    index('matches_with_a_room')
      .on(table.startsAt)
      .where(sql`${table.sealedRoom} is not null and not ${table.hasResult}`),
    index('matches_by_group').on(table.groupId),
    index('matches_by_stage_and_start').on(table.stageId, table.startsAt),
  ],
)

/** Who plays each match. */
export const participants = pgTable(
  'match_participants',
  {
    matchId: idOf<'match'>().notNull(),
    stageId: idOf<'stage'>().notNull(),
    entryId: idOf<'entry'>().notNull(),
    /** In this match's lobby. It is the entry's slot in its group, unless pools rotate. */
    slot: integer().notNull(),
    /** It left after the match began, so the result may name either it or the team that has its slot now. */
    hasLeft: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.entryId] }),
    foreignKey({
      name: 'match_participants_match',
      columns: [table.matchId, table.stageId],
      foreignColumns: [matches.id, matches.stageId],
    }).onDelete('cascade'),
    foreignKey({
      name: 'match_participants_slot',
      columns: [table.stageId, table.entryId],
      foreignColumns: [slots.stageId, slots.entryId],
    }).onDelete('cascade'),
    uniqueIndex('match_participants_slot_is_taken_once').on(table.matchId, table.slot).where(sql`not ${table.hasLeft}`),
    index('match_participants_by_entry').on(table.entryId, table.stageId),
  ],
)

import { sql } from 'drizzle-orm'
import { boolean, foreignKey, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { idOf, instant, primaryId } from '#platform/db/columns.ts'
import { groups, stageKeys } from '../groups/index.ts'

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
    /** Those that play, where pools rotate. Null is the whole group. */
    pools: integer().array(),
    voidedBecause: text(),
    /** The match that was voided first, where this is its replay or a replay of that. */
    replayOf: idOf<'match'>(),
    /** The room's ID and password, encrypted as one value. */
    sealedRoom: text(),
    /** Null follows the start, by the tournament's `roomReleaseMinutes`. */
    releaseAt: instant(),
    /** When the lobby was last told that the room is out. */
    roomToldAt: instant(),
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
    index('matches_by_stage').on(table.stageId),
  ],
)

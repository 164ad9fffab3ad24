import { sql } from 'drizzle-orm'
import { boolean, doublePrecision, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { checkOneOf, instant } from '#platform/db/columns.ts'
import { PROFILE_GAMES } from '#rules/games.ts'
import { userRef } from '../accounts/index.ts'

export const gameProfiles = pgTable(
  'game_profiles',
  {
    userId: userRef().notNull(),
    game: text({ enum: PROFILE_GAMES }).notNull(),
    /** Not unique: nothing proves who owns a UID, so the first to type it must not shut out its owner. */
    uid: text().notNull(),
    /** Valorant's two fields as their owner typed them. `uid` and `inGameName` follow from them. */
    riotId: text(),
    riotTagline: text(),
    uidLocked: boolean().notNull().default(true),
    /** The UID has changed, and the player's entries have yet to follow. */
    uidToCarry: boolean().notNull().default(false),
    inGameName: text().notNull(),
    level: integer(),
    /** Empty where the profile came from an entry form, which asks for no rank. */
    rank: text().notNull(),
    csRank: text(),
    region: text(),
    kdRatio: doublePrecision(),
    ratingPoints: integer(),
    totalScore: integer(),
    totalMatches: integer(),
    winCount: integer(),
    totalKills: integer(),
    /** False once the player deletes the game. The row stays, or deleting would unlock the UID. */
    selected: boolean().notNull().default(true),
    updatedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.game] }),
    index('game_profiles_by_uid').on(table.uid),
    index('game_profiles_to_carry').on(table.userId).where(sql`${table.uidToCarry}`),
    checkOneOf('game_profiles_game', table.game, PROFILE_GAMES),
  ],
)

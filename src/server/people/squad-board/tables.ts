import { sql } from 'drizzle-orm'
import { check, index, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { instant } from '#platform/db/columns.ts'
import { PROFILE_GAMES } from '#rules/games.ts'
import { userRef } from '../accounts/index.ts'
import { teamRef } from '../teams/index.ts'

/** A post is a player's or a team's. Whether it still shows is read from the rosters and the clock. */
export const boardPosts = pgTable(
  'board_posts',
  {
    game: text({ enum: PROFILE_GAMES }).notNull(),
    userId: userRef(),
    teamId: teamRef().unique(),
    note: text().notNull(),
    postedAt: instant().notNull(),
  },
  (table) => [
    unique('board_posts_one_per_player').on(table.userId, table.game),
    index('board_posts_by_game').on(table.game, table.postedAt),
    check('board_posts_one_author', sql`(${table.userId} is null) <> (${table.teamId} is null)`),
  ],
)

import { sql } from 'drizzle-orm'
import { boolean, check, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '#platform/db/columns.ts'
import { CARD_MODES, CARD_THEMES } from '#rules/cards.ts'
import { PROFILE_GAMES } from '#rules/games.ts'
import { userRef } from '../accounts/index.ts'

/** What a player tells about themselves. It is kept apart from `users`, which other people's answers are read from. */
export const profiles = pgTable(
  'profiles',
  {
    userId: userRef().primaryKey(),
    gender: text(),
    age: integer(),
    phone: text(),
    country: text(),
    state: text(),
    pincode: text(),
    city: text(),
    tagline: text(),

    highestEducation: text(),
    institutionName: text(),
    course: text(),
    startingYear: integer(),
    endingYear: integer(),
    eduState: text(),
    eduPinCode: text(),

    skillLevel: text(),
    gamingPlatform: text(),
    gamingServer: text(),
    socialLinks: jsonb()
      .$type<Partial<Record<'youtube' | 'discord' | 'twitch' | 'other', string | null>>>()
      .notNull()
      .default({}),
    favouriteGames: text({ enum: PROFILE_GAMES }).array().notNull().default([]),

    cardTheme: text({ enum: CARD_THEMES }),
    cardMode: text({ enum: CARD_MODES }),
    pageHidden: boolean().notNull().default(false),
    /** The latest of the player's consents. */
    consentedAt: instant(),
    /** Who was last asked to allow paid entries. */
    guardianEmail: text(),
    guardianConfirmedAt: instant(),
    /** Set once an age under 18 is given: when its player is sure to be 18. Until then a higher age lifts nothing. */
    minorUntil: instant(),
  },
  (table) => [
    check('profiles_age', sql`${table.age} between 13 and 100`),
    check('profiles_years', sql`${table.endingYear} >= ${table.startingYear}`),
  ],
)

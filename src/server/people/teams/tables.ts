import { sql } from 'drizzle-orm'
import { check, foreignKey, index, integer, pgTable, primaryKey, text, unique, uniqueIndex } from 'drizzle-orm/pg-core'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { PROFILE_GAMES, TEAM_ROLES } from '#rules/games.ts'
import { userRef } from '../accounts/index.ts'

const REQUEST_KINDS = ['invite', 'request'] as const

const game = () => text({ enum: PROFILE_GAMES }).notNull()

/** A disbanded team has no members. Its row stays, because past entries point to it. */
export const teams = pgTable(
  'teams',
  {
    id: primaryId<'team'>(),
    game: game(),
    name: text().notNull(),
    tagline: text().notNull(),
    description: text().notNull(),
    logoUrl: text().notNull(),
    bannerUrl: text().notNull(),
    linkCode: text().unique(),
    linkExpiresAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('teams_id_and_game').on(table.id, table.game),
    checkOneOf('teams_game', table.game, PROFILE_GAMES),
  ],
)

export const teamRef = () => idOf<'team'>().references(() => teams.id)

export const teamMembers = pgTable(
  'team_members',
  {
    teamId: idOf<'team'>().notNull(),
    userId: userRef().notNull(),
    /** Repeated from the team, so that the key can say "one team per game". */
    game: game(),
    /** One of eight numbered places, so that the database refuses a ninth member. */
    place: integer().notNull(),
    role: text({ enum: TEAM_ROLES }).notNull(),
    joinedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.game] }),
    foreignKey({
      name: 'team_members_team',
      columns: [table.teamId, table.game],
      foreignColumns: [teams.id, teams.game],
    }),
    unique('team_members_one_per_place').on(table.teamId, table.place),
    uniqueIndex('team_members_one_leader').on(table.teamId).where(sql`${table.role} = 'teamLeader'`),
    check('team_members_place', sql`${table.place} between 1 and 8`),
    checkOneOf('team_members_role', table.role, TEAM_ROLES),
  ],
)

/** Unanswered invites from a team, and requests from a player to join it. */
export const teamRequests = pgTable(
  'team_requests',
  {
    teamId: teamRef().notNull(),
    userId: userRef().notNull(),
    kind: text({ enum: REQUEST_KINDS }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.userId, table.kind] }),
    index('team_requests_by_user').on(table.userId),
    checkOneOf('team_requests_kind', table.kind, REQUEST_KINDS),
  ],
)

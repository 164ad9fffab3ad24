import { sql } from 'drizzle-orm'
import { bigint, boolean, check, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core'
import type { Question } from '#contract/admission.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { DRAW_METHODS } from '#rules/draw.ts'
import type { RoundPlan } from '#rules/duels/duel.ts'
import { USUAL_DUEL_SETTINGS as USUAL } from '#rules/duels/settings.ts'
import { FORMAT_NAMES } from '#rules/formats/names.ts'
import { MODES, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Words } from '#rules/messages.ts'
import type { Exit } from '#rules/plan.ts'
import type { Prize } from '#rules/prizes.ts'
import { PRESET_NAMES, type Scoring } from '#rules/scoring.ts'
import type { Sponsor } from '#rules/sponsors.ts'
import { organizationRef } from '../organizations/index.ts'

export const tournaments = pgTable(
  'tournaments',
  {
    id: primaryId<'tournament'>(),
    organizationId: organizationRef().notNull(),
    /**
     * Makes it a scrim. It and its row in `scrim_lobbies` refer to each other, so neither can exist alone. The key in
     * this direction is deferred, which only the migration can say.
     */
    seriesId: idOf<'series'>(),
    slug: text().notNull().unique(),
    name: text().notNull(),
    game: text({ enum: TOURNAMENT_GAMES }).notNull(),
    /** Set for the game OTHER alone. */
    gameName: text(),
    mode: text({ enum: MODES }).notNull(),
    /** Players on a side, without substitutes. */
    teamSize: integer().notNull().default(4),
    /** Whether its first stage is, repeated here so that a list need not read the stages. */
    headToHead: boolean().notNull().default(false),
    bannerUrl: text(),
    overview: text().notNull(),
    /** Of an overview that we wrote, as a scrim's. They stand until the overview is changed. */
    overviewWords: jsonb().$type<Words>(),
    rulesAndRegulations: text().notNull(),
    importantDetails: text().notNull(),
    streamingPlatform: text().array().notNull(),
    streamingUrls: text().array().notNull(),
    ownSponsors: jsonb().$type<Sponsor[]>().notNull().default([]),
    withOrganizationSponsors: boolean().notNull().default(true),

    /** The number of seats. It keeps the API's word for them, as `wildCardSlots` and `invitedSlots` do. */
    slots: integer().notNull(),
    entryFee: integer().notNull(),
    listPrice: integer(),
    wildCardSlots: integer().notNull().default(0),
    wildCardFee: integer().notNull().default(0),
    /** The position of the stage that wild cards join. */
    wildCardStage: integer(),
    totalPrizepool: integer().notNull(),
    prizePool: jsonb().$type<Prize[]>().notNull(),
    refundPercent: integer().notNull().default(100),
    refundHours: integer().notNull().default(0),

    /** A copy, so that a preset can change with the season without changing a published tournament. */
    scoring: jsonb().$type<Scoring>().notNull(),
    preset: text({ enum: PRESET_NAMES }),
    lobbySize: integer().notNull(),
    substitutes: integer().notNull(),
    roomReleaseMinutes: integer().notNull(),

    firstSlot: integer().notNull().default(1),
    typedLineups: boolean().notNull().default(false),
    questions: jsonb().$type<Question[]>().notNull().default([]),
    emailDomains: text().array().notNull().default([]),
    /** Empty without a limit. One that is over may name a tier that has been removed since. */
    tierIds: idOf<'tier'>().array().notNull().default([]),
    /** Only the admins are shown it. */
    entryCode: text(),
    unlisted: boolean().notNull().default(false),
    needsApproval: boolean().notNull().default(false),
    /** Minutes before the start. Null without a check-in. */
    checkInOpens: integer(),
    checkInCloses: integer().notNull().default(0),
    disputeMinutes: integer().notNull().default(30),
    timeZone: text().notNull(),
    registrationOpensAt: instant().notNull(),
    registrationClosesAt: instant().notNull(),
    startsAt: instant().notNull(),
    createdAt: instant().notNull(),
    publishedAt: instant(),
    featuredAt: instant(),
    /** When its latest row of `amendments` was added. */
    amendedAt: instant(),
    checkInCalledAt: instant(),
    noShowsReleasedAt: instant(),
    drawnAt: instant(),
    firstResultAt: instant(),
    completedAt: instant(),
    /** How many rows of `placements` it has. Null while it is unfinished, and until an older event is given its own. */
    placedEntries: integer(),
    /** Each time that the finish was taken back, oldest first. Public. */
    reopenings: jsonb().$type<{ at: string; reason: string }[]>().notNull().default([]),
    cancelledAt: instant(),
    cancelledBecause: text(),
  },
  (table) => [
    unique('tournaments_id_and_series').on(table.id, table.seriesId),
    index('tournaments_by_organization').on(table.organizationId),
    index('tournaments_by_series').on(table.seriesId).where(sql`${table.seriesId} is not null`),
    index('tournaments_checking_in')
      .on(table.startsAt)
      .where(
        sql`${table.checkInOpens} is not null and ${table.noShowsReleasedAt} is null and ${table.drawnAt} is null`,
      ),
    index('tournaments_to_place')
      .on(table.completedAt)
      .where(sql`${table.completedAt} is not null and ${table.placedEntries} is null`),
    check('tournaments_counts', sql`${table.slots} > 0 and ${table.lobbySize} > 1 and ${table.wildCardSlots} >= 0`),
    check('tournaments_amounts', sql`least(${table.entryFee}, ${table.wildCardFee}, ${table.totalPrizepool}) >= 0`),
    check('tournaments_refund', sql`${table.refundPercent} between 0 and 100 and ${table.refundHours} >= 0`),
    check('tournaments_list_price', sql`${table.listPrice} > ${table.entryFee}`),
    check('tournaments_registration_window', sql`${table.registrationOpensAt} < ${table.registrationClosesAt}`),
    check('tournaments_team_size', sql`${table.teamSize} between 1 and 8`),
    check('tournaments_game_name', sql`(${table.game} = 'OTHER') = (${table.gameName} is not null)`),
    checkOneOf('tournaments_game', table.game, TOURNAMENT_GAMES),
    checkOneOf('tournaments_mode', table.mode, MODES),
  ],
)

export const tournamentRef = () => idOf<'tournament'>().references(() => tournaments.id)

export const stages = pgTable(
  'stages',
  {
    id: primaryId<'stage'>(),
    tournamentId: tournamentRef().notNull(),
    position: integer().notNull(),
    name: text().notNull(),
    format: text({ enum: FORMAT_NAMES }).notNull().default('points'),
    /** Null in the last stage. */
    advancePerGroup: integer(),
    byes: jsonb().$type<Exit[]>().notNull().default([]),
    matches: integer(),
    day: integer(),
    pools: integer(),
    poolsPerMatch: integer(),
    invitedSlots: integer().notNull().default(0),
    headStart: jsonb().$type<number[]>().notNull().default([]),
    rushPoints: integer(),

    bestOf: integer().notNull().default(USUAL.bestOf),
    closingBestOf: jsonb().$type<number[]>().notNull().default([]),
    rounds: integer(),
    groupSize: integer(),
    legs: integer().notNull().default(USUAL.legs),
    draws: boolean().notNull().default(USUAL.draws),
    thirdPlace: boolean().notNull().default(USUAL.thirdPlace),
    grandFinalReset: boolean().notNull().default(USUAL.grandFinalReset),
    mapPool: jsonb().$type<string[]>().notNull().default([]),
    readyMinutes: integer().notNull().default(USUAL.readyMinutes),
    vetoSeconds: integer().notNull().default(USUAL.vetoSeconds),
    reportMinutes: integer().notNull().default(USUAL.reportMinutes),
    /** Set after the draw, and undone with it. */
    roundPlans: jsonb().$type<RoundPlan[]>().notNull().default([]),

    /** As planned, which is how it is drawn again after an undo. */
    drawMethod: text({ enum: DRAW_METHODS }).notNull().default('random'),
    /** As used. Null before the draw, and in older rows. */
    drawnBy: text({ enum: DRAW_METHODS }),
    /** Set by every draw, and published so that a random one can be repeated. */
    drawSeed: text(),
    drawnTeams: integer(),
  },
  (table) => [
    unique('stages_in_order').on(table.tournamentId, table.position),
    unique('stages_id_and_tournament').on(table.id, table.tournamentId),
    checkOneOf('stages_format', table.format, FORMAT_NAMES),
    checkOneOf('stages_draw_method', table.drawMethod, DRAW_METHODS),
    checkOneOf('stages_drawn_by', table.drawnBy, DRAW_METHODS),
    check('stages_advance', sql`${table.advancePerGroup} > 0`),
  ],
)

/** What was changed after publication, as its entrants were told. Anyone may read it. */
export const amendments = pgTable(
  'amendments',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    tournamentId: idOf<'tournament'>()
      .notNull()
      .references(() => tournaments.id, { onDelete: 'cascade' }),
    /** A sentence each, in English. */
    changes: text().array().notNull(),
    /** The same sentences, for any reader. Null in older rows. */
    words: jsonb().$type<Words[]>(),
    createdAt: instant().notNull(),
  },
  (table) => [index('amendments_by_tournament').on(table.tournamentId, table.id)],
)

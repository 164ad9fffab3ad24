import { z } from 'zod'
import { DRAW_METHODS } from '#rules/draw.ts'
import { FORMAT_NAMES } from '#rules/formats/names.ts'
import { MODES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { PRESET_NAMES, TIE_BREAKS } from '#rules/scoring.ts'
import { STATUSES } from '#rules/status.ts'
import { question } from './admission.ts'
import type { Calls } from './call.ts'
import { id, idOrSlug, instant, nextCursor, oneOf, optionalLine, paging, reason } from './fields.ts'
import { prize } from './prize-input.ts'
import { sponsorList } from './sponsor-list.ts'
import { planInput } from './stage-input.ts'
import { storedReason, storedStageName } from './stored-names.ts'
import { tierIds } from './tier-limit.ts'
import { detailsInput, termsInput, tournamentInput } from './tournament-input.ts'
import { words } from './words.ts'

export const tournamentBrief = z.object({
  _id: id('tournament'),
  slug: z.string(),
  name: z.string(),
  game: z.enum(TOURNAMENT_GAMES),
  gameName: z.string().nullable().describe('What its organizer calls the game OTHER'),
  mode: z.enum(MODES),
  teamSize: z.int().describe('Players on a side, without substitutes'),
  headToHead: z.boolean().describe('Its stages are played in duels, and not in lobbies'),
  status: z.enum(STATUSES),
  startsAt: instant,
  seriesId: id('series').nullable().describe('Set for a scrim'),
  bannerUrl: z.string().nullable(),
  amendedAt: instant.nullable().describe('When the latest of its amendments was made'),
  refundPercent: z.int().describe('The share of the fee that a withdrawal gets back'),
  refundHours: z.int().describe('How long before startsAt that offer ends'),
})

const count = z.int().nullable()

/** Without the three long texts, which would outweigh the rest of a list that phones reload. */
const listed = tournamentBrief.extend({
  organizationId: id('organization'),
  organizationName: z.string(),
  slots: z.int(),
  slotsTaken: z.int().describe('Confirmed entries and unexpired holds, but for those that join later'),
  entryFee: z.int(),
  listPrice: z.int().nullable(),
  totalPrizepool: z.int(),
  registrationOpensAt: instant,
  registrationClosesAt: instant,
  registrationStartDate: z.string(),
  registrationStartTime: z.string(),
  registrationEndDate: z.string(),
  registrationEndTime: z.string(),
  scheduledDate: z.string(),
  scheduledTime: z.string(),
  timeZone: z.string(),
  streamingPlatform: z.array(z.string()),
  streamingUrls: z.array(z.string()),
  prizePool: z.array(prize).describe('One for each place, the MVP and each award. They add up to totalPrizepool'),
  wildCardEntryStatus: z.boolean(),
  placementPoint: z.array(z.object({ rank: z.int(), point: z.int() })),
  killPoints: z.int(),
  typedLineups: z.boolean(),
  substitutes: z.int(),
  unlisted: z.boolean().describe('Only its staff find it in a list'),
})

export const tournament = listed
  .extend({
    organizationSlug: z.string(),
    sponsors: sponsorList.describe("As shown: its own, and then its organization's"),
    cancelledBecause: storedReason.nullable(),
    firstResultAt: instant.nullable(),
    reopenings: z
      .array(z.object({ at: z.iso.datetime(), reason: storedReason }))
      .describe('Each time that its finish was taken back, oldest first'),
    overview: z.string(),
    shownOverview: words.optional().describe("In the caller's language, where the site wrote the overview itself"),
    rulesAndRegulations: z.string(),
    importantDetails: z.string(),
    wildCardSlots: z.int(),
    wildCardsTaken: z.int(),
    wildCardFee: z.int(),
    wildCardStage: z.int().nullable(),
    needsApproval: z.boolean(),
    questions: z.array(question),
    emailDomains: z.array(z.string()).describe("If there are any, the captain's email must be at one"),
    tierIds,
    needsEntryCode: z.boolean(),
    checkInOpens: z.int().nullable(),
    checkInCloses: z.int(),
    disputeMinutes: z.int(),
    firstSlot: z.int(),
    scoring: z.enum(PRESET_NAMES).nullable().describe('The preset that the points were copied from'),
    tieBreaks: z.array(z.enum(TIE_BREAKS)),
    lobbySize: z.int(),
    roomReleaseMinutes: z.int(),
    stages: z.array(
      z.object({
        _id: id('stage'),
        name: storedStageName,
        format: z.enum(FORMAT_NAMES),
        bestOf: z.int(),
        closingBestOf: z.array(z.int()),
        rounds: count,
        groupSize: count,
        legs: z.int(),
        draws: z.boolean(),
        thirdPlace: z.boolean(),
        grandFinalReset: z.boolean(),
        mapPool: z.array(z.string()),
        readyMinutes: z.int(),
        vetoSeconds: z.int(),
        reportMinutes: z.int(),
        advancePerGroup: z.int().nullable(),
        byes: z.array(z.object({ upTo: z.int(), stage: z.int() })),
        matches: count,
        day: count,
        pools: count,
        poolsPerMatch: count,
        rushPoints: count,
        drawnTeams: count,
        invitedSlots: z.int(),
        headStart: z.array(z.int()),
        drawMethod: z.enum(DRAW_METHODS),
        drawSeed: z.string().nullable().describe('Null until the stage is drawn'),
      }),
    ),
  })
  .meta({ id: 'Tournament' })

export const inTournament = z.object({ id: id('tournament') })
export const inStage = z.object({ id: id('stage') })
export const ofTournament = z.object({ tournamentId: id('tournament') })

export const tournamentCalls = {
  'POST /admin/createTournament': {
    summary: 'Create a tournament as a draft',
    body: tournamentInput.safeExtend({
      organizationId: id('organization'),
      sponsorsFrom: id('tournament')
        .optional()
        .describe("Another of the organization's, whose sponsors it starts with"),
    }),
    data: tournament,
  },
  'PUT /tournaments/:id': { summary: 'Replace a draft', params: inTournament, body: tournamentInput, data: tournament },
  'POST /tournaments/:id/publish': { summary: 'Publish a draft', params: inTournament, data: tournament },
  'PUT /tournaments/:id/terms': {
    summary: "Replace a published tournament's fee, prizes and refund terms. Once anyone has entered, none may worsen",
    params: inTournament,
    body: termsInput,
    data: tournament,
  },
  'PUT /tournaments/:id/details': {
    summary: "Replace a published tournament's banner, texts and streams",
    params: inTournament,
    body: detailsInput,
    data: tournament,
  },
  'PUT /tournaments/:id/plan': {
    summary: "Replace a published tournament's slots and stages. Those that are drawn must stay as they are",
    params: inTournament,
    body: planInput,
    data: tournament,
  },
  'POST /tournaments/:id/cancel': {
    summary: 'Cancel a published tournament, and refund every paid entry in full',
    params: inTournament,
    body: z.object({ reason }),
    data: tournament,
  },
  'GET /tournaments/:id': {
    summary: 'A tournament, by id or slug. A draft is shown to its staff only',
    params: z.object({ id: idOrSlug }),
    data: tournament,
  },
  'GET /admin/getTournamentMatches': {
    summary:
      "Tournaments: open ones first, then live, coming and past. Staff also get their organization's drafts and unlisted ones",
    query: z.object({
      game: oneOf('game', TOURNAMENT_GAMES).optional(),
      mode: oneOf('mode', MODES).optional(),
      status: oneOf('status', STATUSES).optional(),
      kind: oneOf('kind', ['tournament', 'scrim']).optional(),
      seriesId: id('series').optional(),
      fee: oneOf('fee', ['free', 'paid']).optional(),
      search: optionalLine('Search text', 80).describe("Words of the tournament's or its organization's name"),
      organizationId: id('organization').optional(),
      ...paging,
    }),
    data: z.object({ matches: z.array(listed), total: z.int(), nextCursor }),
  },
  'GET /featured-tournament': {
    summary: 'The unfinished tournament that the operator featured last, or else the next to start',
    data: listed.nullable(),
  },
  'GET /tournaments/:id/events': {
    summary:
      'Server-sent events: `standings` after each change of results, `schedule` after a draw, match or room, and `announcement`',
    params: inTournament,
    produces: 'text/event-stream',
  },
} satisfies Calls

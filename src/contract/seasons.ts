import { z } from 'zod'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import {
  done,
  effects,
  id,
  idOrSlug,
  instant,
  line,
  nextCursor,
  oneOf,
  optionalLine,
  paging,
  paragraphs,
  wholeNumber,
} from './fields.ts'
import { inOrganization } from './organizations.ts'
import { sponsorList } from './sponsor-list.ts'
import { date, distinct } from './tournament-input.ts'
import { tournamentBrief } from './tournaments.ts'

export const MOST_SEASON_PLACES = 256
/** How many of the latest events have a column in the table. */
export const LATEST_EVENTS = 8

export const seasonInput = z.object({
  name: line(msg('Name'), 60),
  game: oneOf(msg('Game'), TOURNAMENT_GAMES),
  points: z
    .array(wholeNumber(msg('The points for a place'), 0, 10_000), fault('Give the points for each place, from first'))
    .min(1, fault('Give the points for first place at least'))
    .max(MOST_SEASON_PLACES, fault('Give points to at most {most} places', { most: MOST_SEASON_PLACES }))
    .refine(
      (points) => points.every((value, index) => value <= (points[index - 1] ?? value)),
      fault('A place cannot get more points than the one above it'),
    )
    .describe('By final place, from first. Places past the list get none'),
  countBest: wholeNumber(msg('Best events'), 1, 500)
    .nullable()
    .optional()
    .describe("Only so many of each team's best events count. Left out, all do, or it stays as it is"),
  description: paragraphs(msg('Description'), 2000).optional(),
})
export type SeasonInput = z.output<typeof seasonInput>

const WEIGHT_FAULT = fault('Weight must be from 0.01 to 100, with at most two decimals')
const weight = z
  .number(WEIGHT_FAULT)
  .min(0.01, WEIGHT_FAULT)
  .max(100, WEIGHT_FAULT)
  .multipleOf(0.01, WEIGHT_FAULT)
  .optional()
  .describe('Multiplies its points. Left out it is 1, or stays as it is')

export const countedTournamentInput = z.object({ weight })

export const countedSeriesInput = z.object({
  weight,
  from: date(msg('First day')).nullable().optional().describe('Lobbies before this day do not count'),
  to: date(msg('Last day')).nullable().optional(),
})

const seasonBrief = z.object({
  _id: id('season'),
  slug: z.string(),
  name: z.string(),
  game: z.enum(TOURNAMENT_GAMES),
  organizationId: id('organization'),
  organizationName: z.string(),
  organizationSlug: z.string(),
  points: z.array(z.int()),
  countBest: z.int().nullable(),
  description: z.string(),
})

const season = seasonBrief
  .extend({
    solo: z.boolean().describe('It counts solo events only, so its rows are players'),
    sponsors: sponsorList.describe("Its organization's"),
    tournaments: z
      .array(tournamentBrief.extend({ weight: z.number() }))
      .describe(
        'In the order of play. Each counts while it is finished. Only staff are shown the drafts and the unlisted',
      ),
    scrims: z.array(
      z.object({
        _id: id('series'),
        slug: z.string(),
        name: z.string(),
        weight: z.number().describe('Of each lobby'),
        from: z.string().nullable(),
        to: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'Season' })

const countedEvent = z.object({
  name: z.string(),
  slug: z.string().nullable().describe('Null for an unlisted tournament'),
  startsAt: instant,
  weight: z.number(),
})

const share = z.object({
  rank: z.int().describe('Its placement in the event'),
  points: z.number().describe('With the weight'),
  counts: z.boolean().describe("False where it is not among the team's best"),
})

const row = z.object({
  rank: z.int(),
  name: z.string(),
  total: z.number(),
  entryId: id('entry').describe('Its latest. Any of its entries names it in other calls'),
  teamId: id('team').nullable(),
  logoUrl: z.string().nullable(),
  events: z.int(),
  wins: z.int(),
  movement: z.int().describe('Places gained with the latest event'),
})

const inSeason = z.object({ id: id('season') })
const bySlug = z.object({ id: idOrSlug })
const entryIds = z.array(id('entry')).max(1000).refine(distinct, fault('An entry is listed twice'))

export const invitationInput = z.object({
  tournamentId: id('tournament'),
  count: wholeNumber(msg('Teams'), 1, 256).describe('Those among them that have entered already are passed over'),
  entersAt: wholeNumber(msg('Stage'), 1, 20).default(1).describe('The position of the stage that they join'),
})

const invited = z.object({
  teams: z.array(
    z.object({ rank: z.int(), name: z.string(), entered: z.boolean().describe('It was in the tournament already') }),
  ),
  effects,
})

export const seasonCalls = {
  'POST /organizations/:id/seasons': {
    summary: 'Start a season, which gives points by final place in the events that it counts',
    params: inOrganization,
    body: seasonInput,
    data: season,
  },
  'GET /organizations/:id/seasons': {
    summary: "An organization's seasons, the latest first",
    params: inOrganization,
    data: z.array(seasonBrief),
  },
  'GET /seasons/:id': { summary: 'A season and what it counts, by id or slug', params: bySlug, data: season },
  'PUT /seasons/:id': {
    summary: 'Change a season. Its table follows at once. The game is fixed while it counts any event',
    params: inSeason,
    body: seasonInput,
    data: season,
  },
  'PUT /seasons/:id/tournaments/:tournamentId': {
    summary: "Count one of the organization's tournaments in a season, or change its weight",
    params: inSeason.extend({ tournamentId: id('tournament') }),
    body: countedTournamentInput,
    data: season,
  },
  'DELETE /seasons/:id/tournaments/:tournamentId': {
    summary: 'Stop counting a tournament',
    params: inSeason.extend({ tournamentId: id('tournament') }),
    data: season,
  },
  'PUT /seasons/:id/scrims/:seriesId': {
    summary: 'Count each lobby of a series as an event, or change its weight or its days',
    params: inSeason.extend({ seriesId: id('series') }),
    body: countedSeriesInput,
    data: season,
  },
  'DELETE /seasons/:id/scrims/:seriesId': {
    summary: 'Stop counting a series',
    params: inSeason.extend({ seriesId: id('series') }),
    data: season,
  },
  'GET /seasons/:id/standings': {
    summary: "A season's table. Ties go to more events won, and then to the better place in the last one played",
    params: bySlug,
    query: z.object({
      search: optionalLine(msg('Search text'), 60).describe('Keeps the teams that have played under such a name'),
      ...paging,
    }),
    data: z.object({
      eventsPlayed: z.int(),
      latestEvents: z.array(countedEvent).describe(`The last ${LATEST_EVENTS}, in the order of play`),
      total: z.int().describe('Rows on all pages'),
      rows: z.array(row.extend({ shares: z.array(share.nullable()).describe('One for each of latestEvents') })),
      nextCursor,
    }),
  },
  'GET /seasons/:id/teams/:entryId': {
    summary: 'What one team earned in each event of a season',
    params: bySlug.extend({ entryId: id('entry') }),
    data: row.extend({
      shares: z
        .array(share.extend({ event: countedEvent, entryId: id('entry'), playedAs: z.string() }))
        .describe('The latest first'),
    }),
  },
  'GET /seasons/:id/players': {
    summary: "The 20 players with most kills in a season's events, where results give kills by player",
    params: bySlug,
    data: z.array(z.object({ rank: z.int(), name: z.string(), team: z.string(), kills: z.int(), events: z.int() })),
  },
  'POST /seasons/:id/merges': {
    summary: "Count two teams as one, in all of the organization's seasons and weekly tables",
    params: inSeason,
    body: z.object({ entryIds: entryIds.length(2, fault('Pick the two teams to merge')).describe('An entry of each') }),
    data: done,
  },
  'POST /seasons/:id/splits': {
    summary: "Count some of a team's entries as another team, which also undoes a merge",
    params: inSeason,
    body: z.object({ entryIds: entryIds.min(1, fault('Pick the events that another team played')) }),
    data: done,
  },
  'POST /seasons/:id/invitations': {
    summary: "Invite a season's best to a tournament, in their order",
    params: inSeason,
    body: invitationInput,
    data: invited,
  },
  'POST /seasons/:id/invitations-preview': {
    summary: 'Whom that would invite. It changes nothing, and is refused as the invitation would be',
    params: inSeason,
    body: invitationInput,
    data: invited,
  },
  'DELETE /seasons/:id': { summary: 'Remove a season. Its events stay as they are', params: inSeason, data: done },
} satisfies Calls

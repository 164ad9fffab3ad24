import { z } from 'zod'
import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { BATTLE_ROYALE_GAMES, GAMES, MODES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { PRESET_NAMES } from '#rules/scoring.ts'
import { leadMinutes, SLOT_STATES } from '#rules/scrims.ts'
import { MOST_BAN_DAYS } from './bans.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, id, idOrSlug, line, oneOf, wholeNumber } from './fields.ts'
import { inOrganization } from './organizations.ts'
import { prize } from './prize-input.ts'
import { standings } from './results.ts'
import { sponsorList } from './sponsor-list.ts'
import { tierIds } from './tier-limit.ts'
import { date, distinct, time, tournamentFields } from './tournament-input.ts'
import { inTournament } from './tournaments.ts'

const { entryFee, listPrice, prizePool, refundPercent, refundHours } = tournamentFields.shape

/** A tournament's, without their defaults, so that a call which leaves one out keeps what the series has. */
const lobbyTerms = {
  entryFee: entryFee
    .optional()
    .describe("For each lobby. Left out, it and the other terms stay, or are a free event's"),
  listPrice,
  prizePool: prizePool.unwrap().optional().describe('For each lobby'),
  refundPercent: refundPercent.unwrap().optional(),
  refundHours: refundHours.unwrap().optional(),
}

export const seriesInput = tournamentFields
  .pick({
    tierIds: true,
    scoring: true,
    timeZone: true,
    firstSlot: true,
    rulesAndRegulations: true,
  })
  .extend({
    game: oneOf(msg('Game'), BATTLE_ROYALE_GAMES),
    mode: oneOf(msg('Mode'), MODES),
    name: line(msg('Name'), 60),
    days: z
      .array(wholeNumber(msg('A day'), 1, 7))
      .min(1, fault('Pick at least one day'))
      .refine(distinct, fault('A day is listed twice'))
      .describe('Monday is 1'),
    opensTime: time(msg('Slots open')).describe('If it is not before startsTime, it is on the day before'),
    startsTime: time(msg('First match')),
    closeMinutes: wholeNumber(msg('Slots close'), 0, 720)
      .default(15)
      .describe('Before the first match. The slot list is then final'),
    matches: wholeNumber(msg('Matches'), 1, 12),
    gapMinutes: wholeNumber(msg('Minutes between starts'), 5, 120).default(40),
    maps: z
      .array(line(msg('Map'), 40))
      .min(1, fault('Give at least one map'))
      .max(12, fault('Give at most 12 maps')),
    slots: wholeNumber(msg('Slots'), 2, 100),
    reserved: z
      .array(
        z.union(
          [z.object({ teamId: id('team') }), z.object({ name: line(msg('A team name'), 60) })],
          fault('A reserved slot needs a name of up to 60 characters, or a team'),
        ),
      )
      .max(100)
      .default([])
      .describe('They get the first numbers. A team takes its own over by create-order'),
    banDays: wholeNumber(msg('Ban for no-shows'), 0, MOST_BAN_DAYS)
      .default(0)
      .describe("For an entry that is in none of a day's results, and did not pay for its slot"),
    typedLineups: z
      .boolean()
      .optional()
      .describe(
        'A captain may type the line-up. Left out, it is false for a new series, and stays as it is for another',
      ),
    ...lobbyTerms,
    paused: z.boolean().default(false),
  })
  .superRefine((input, context) => {
    const refuse = (field: string, message: string) => context.addIssue({ code: 'custom', path: [field], message })
    const { name } = GAMES[input.game]
    const { lobby } = battleRoyaleOf(input.game)
    const last = input.firstSlot + input.slots - 1
    const { most } = lobby[input.mode]
    if (last > most)
      refuse(
        'slots',
        fault(
          'The last slot would be number {last}, and a {game} {mode, select, solo {solo} duo {duo} other {squad}} room ends at {most}',
          { last, game: name, mode: input.mode, most },
        ),
      )
    if (input.reserved.length > input.slots)
      refuse('reserved', fault('There are more reserved teams than the {slots} slots', { slots: input.slots }))
    if (leadMinutes(input) <= input.closeMinutes)
      refuse(
        'opensTime',
        fault('Slots close {minutes} minutes before the first match, so they must open earlier', {
          minutes: input.closeMinutes,
        }),
      )
  })
export type SeriesInput = z.output<typeof seriesInput>

export const weekDay = date('week').optional().describe('Any day of the week, which runs from Monday. By default today')

const series = z
  .object({
    _id: id('series'),
    slug: z.string(),
    name: z.string(),
    organizationId: id('organization'),
    organizationName: z.string(),
    organizationSlug: z.string(),
    sponsors: sponsorList.describe("Its organization's"),
    game: z.enum(BATTLE_ROYALE_GAMES),
    mode: z.enum(MODES),
    scoring: z.enum(PRESET_NAMES),
    days: z.array(z.int()),
    opensTime: z.string(),
    startsTime: z.string(),
    timeZone: z.string(),
    closeMinutes: z.int(),
    matches: z.int(),
    gapMinutes: z.int(),
    maps: z.array(z.string()),
    slots: z.int(),
    firstSlot: z.int(),
    banDays: z.int(),
    rulesAndRegulations: z.string(),
    typedLineups: z.boolean(),
    entryFee: z.int(),
    listPrice: z.int().nullable(),
    prizePool: z.array(prize),
    refundPercent: z.int(),
    refundHours: z.int(),
    paused: z.boolean(),
    tierIds,
    reserved: z.array(z.object({ name: z.string(), teamId: id('team').optional() })),
  })
  .meta({ id: 'Series' })

const inSeries = z.object({ id: id('series') })

export const scrimCalls = {
  'POST /organizations/:id/scrims': {
    summary: "Start a series of scrims. Each day's lobby is a tournament, made and opened by the site",
    params: inOrganization,
    body: seriesInput,
    data: series,
  },
  'GET /organizations/:id/scrims': {
    summary: "An organization's series",
    params: inOrganization,
    data: z.array(series),
  },
  'GET /scrims/:id': { summary: 'A series, by id or slug', params: z.object({ id: idOrSlug }), data: series },
  'PUT /scrims/:id': {
    summary: 'Replace or pause a series. A lobby that has opened stays as it is',
    params: inSeries,
    body: seriesInput,
    data: series,
  },
  'GET /scrims/:id/standings': {
    summary: "The table of a week's lobbies. A row's entryId is the team's latest",
    params: inSeries,
    query: z.object({ week: weekDay }),
    data: standings.pick({ matchesPlayed: true, rows: true }).extend({
      from: z.string(),
      to: z.string(),
      earlier: z.string().nullable().describe('The last day before this week that has a result'),
      later: z.string().nullable(),
    }),
  },
  'GET /tournaments/:id/slots': {
    summary: 'Every numbered slot of a scrim, before and after its list is final. Empty for any other tournament',
    params: inTournament,
    data: z.array(
      z.object({
        slot: z.int(),
        state: z.enum(SLOT_STATES),
        entry: z
          .object({
            _id: id('entry'),
            name: z.string(),
            logoUrl: z.string().nullable(),
            reservedFor: id('team').nullable(),
          })
          .nullable(),
      }),
    ),
  },
  'POST /tournaments/:id/reopening': {
    summary: 'Give a finished scrim 12 more hours for results and corrections, within 7 days of its start',
    params: inTournament,
    data: done,
  },
} satisfies Calls

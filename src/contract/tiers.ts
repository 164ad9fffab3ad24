import { z } from 'zod'
import { BATTLE_ROYALE_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { ABSENCES, MOST_TIERS } from '#rules/tiers.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, effects, id, line, nextCursor, oneOf, optionalLine, paging, wholeNumber } from './fields.ts'
import { inOrganization } from './organizations.ts'
import { standings } from './results.ts'
import { weekDay } from './scrims.ts'
import { sponsorList } from './sponsor-list.ts'
import { date, tournamentFields } from './tournament-input.ts'
import { words } from './words.ts'

const MOST_PLACED_AT_ONCE = 500

const tierInput = z.object({
  _id: id('tier').optional().describe('Left out, it is a new tier'),
  name: line(msg('The name of a tier'), 24),
  up: wholeNumber(msg('Teams that go up'), 0, 100).default(0).describe('Not read in the top tier'),
  down: wholeNumber(msg('Teams that go down'), 0, 100).default(0).describe('Not read in the bottom tier'),
})

const tiersInput = z
  .array(tierInput, 'tiers must be a list')
  .min(2, fault('Give at least two tiers'))
  .max(MOST_TIERS, fault('Give at most {most} tiers', { most: MOST_TIERS }))
  .superRefine((tiers, context) => {
    for (const [index, { _id, name }] of tiers.entries()) {
      const isTwin = (other: (typeof tiers)[number]) =>
        plainName(other.name) === plainName(name) || (_id !== undefined && other._id === _id)
      if (name && tiers.slice(0, index).some(isTwin))
        context.addIssue({ code: 'custom', path: [index, 'name'], message: fault('{name} is listed twice', { name }) })
    }
  })
  .describe('From the top')

export const ladderInput = z.object({
  game: oneOf(msg('Game'), BATTLE_ROYALE_GAMES),
  tiers: tiersInput,
  isBottomOpen: z.boolean().default(false).describe('Every team that is in no other tier is in the bottom one'),
  leastMatches: wholeNumber(msg('Least matches'), 0, 100).default(0).describe('Of the week, to go up'),
  absence: oneOf('absence', ABSENCES).default('stay').describe('What a week without a match does to a team'),
  isAutomatic: z.boolean().default(false).describe("A week's moves are made without the staff's confirmation"),
  timeZone: tournamentFields.shape.timeZone,
})
export type LadderInput = z.output<typeof ladderInput>

const tier = z.object({ _id: id('tier'), name: z.string(), up: z.int(), down: z.int() })

const ladder = z
  .object({
    _id: id('ladder'),
    organizationId: id('organization'),
    organizationName: z.string(),
    organizationSlug: z.string(),
    sponsors: sponsorList.describe("Its organization's"),
    game: z.enum(BATTLE_ROYALE_GAMES),
    tiers: z.array(tier),
    isBottomOpen: z.boolean(),
    leastMatches: z.int(),
    absence: z.enum(ABSENCES),
    isAutomatic: z.boolean(),
    timeZone: z.string(),
  })
  .meta({ id: 'Ladder' })

const move = z.object({ name: words, from: z.string(), to: z.string(), direction: z.enum(['up', 'down']) })

const listedTeam = z.object({
  competitor: z.string().describe('What POST /ladders/:id/members takes'),
  name: words,
  teamId: id('team').nullable(),
  isNameOnly: z.boolean(),
  tierId: id('tier').nullable(),
})

const COMPETITOR = /^((team|account|entry):[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|name:.+)$/

export const membersInput = z.object({
  tierId: id('tier').nullable().describe('Null takes them out of their tiers'),
  teams: z
    .array(
      z.union(
        [
          z.object({ teamId: id('team') }),
          z.object({ competitor: line(msg('A competitor'), 400).regex(COMPETITOR) }),
          z.object({ name: line(msg('A team name'), 60) }),
        ],
        fault('Each line needs a name of up to 60 characters, or the link to a team'),
      ),
      'teams must be a list',
    )
    .min(1, fault('Give at least one team'))
    .max(MOST_PLACED_AT_ONCE, fault('Give at most {most} teams at a time', { most: MOST_PLACED_AT_ONCE })),
})
export type MembersInput = z.output<typeof membersInput>

const inLadder = z.object({ id: id('ladder') })
const ofWeek = z.object({ week: date('week').describe('Any day of it') })

export const tierCalls = {
  'POST /organizations/:id/ladders': {
    summary: 'Set up the tiers of a game, which together are a ladder',
    params: inOrganization,
    body: ladderInput,
    data: ladder,
  },
  'GET /organizations/:id/ladders': {
    summary: "An organization's tiers, for each game that has them",
    params: inOrganization,
    data: z.array(ladder),
  },
  'PUT /ladders/:id': {
    summary: 'Replace the tiers and their rule. A tier that is left out must limit nothing, and have no teams',
    params: inLadder,
    body: ladderInput.omit({ game: true }),
    data: ladder,
  },
  'DELETE /ladders/:id': {
    summary: 'Delete the tiers of a game, with their teams and their record. They must limit nothing',
    params: inLadder,
    data: done,
  },
  'GET /ladders/:id/standings': {
    summary: "One tier's table of a week, the latest moves, and what the caller's own team needs",
    params: inLadder,
    query: z.object({ week: weekDay, tierId: id('tier').optional().describe("By default the caller's, or the top") }),
    data: z.object({
      ladder: ladder.describe('For a week that is closed, its tiers and its rule are as they were'),
      from: z.string(),
      to: z.string(),
      earlier: z.string().nullable().describe('The Monday of the week before this one that has something to show'),
      later: z.string().nullable(),
      isClosed: z.boolean().describe('Its moves have been made, or skipped'),
      awaitedWeek: z.string().nullable().describe('The Monday of a week that is over, and whose moves are yet to come'),
      table: z.object({
        tierId: id('tier'),
        rule: z.array(words).describe('A sentence each'),
        series: z.array(z.object({ name: z.string(), slug: z.string() })).describe('Those that count for it'),
        matchesPlayed: z.int(),
        rows: z.array(
          standings.shape.rows.element.extend({
            move: move.shape.direction.nullable(),
            isGone: z.boolean().describe('It has disbanded, or the account is deleted'),
          }),
        ),
        absent: z.array(z.object({ name: words, goesDown: z.boolean() })).describe('Members without a match'),
      }),
      record: z
        .object({ week: z.string(), wasSkipped: z.boolean(), wasCorrected: z.boolean(), moves: z.array(move) })
        .nullable()
        .describe("This week's moves once it is closed, and until then those of the latest that is"),
      own: z.object({ name: words, entryId: id('entry').nullable(), need: words }).nullable(),
    }),
  },
  'GET /ladders/:id/members': {
    summary:
      "The teams that are placed in tiers, by name. With among=played, those of the organization's latest events",
    params: inLadder,
    query: z.object({
      among: oneOf('among', ['members', 'played']).default('members'),
      tierId: id('tier').optional(),
      search: optionalLine(msg('Search text'), 60),
      ...paging,
    }),
    data: z.object({ teams: z.array(listedTeam), total: z.int(), nextCursor }),
  },
  'POST /ladders/:id/members': {
    summary: 'Put teams in a tier, from wherever they are. They are told, and keep the slots that they have taken',
    params: inLadder,
    body: membersInput,
    data: done,
  },
  'GET /ladders/:id/review': {
    summary: 'The weeks that await the staff, each as its Monday, and the tiers that no series counts for',
    params: inLadder,
    data: z.object({
      awaitedWeek: z.string().nullable(),
      unfinished: z.array(z.object({ _id: id('tournament'), name: z.string() })).describe('Lobbies of that week'),
      differingWeek: z.string().nullable().describe('Its moves are made, and its tables now give others'),
      tiersWithoutSeries: z.array(z.object({ name: z.string() })),
    }),
  },
  'POST /ladders/:id/moves-preview': {
    summary: "What confirming a week would do: its moves, or the latest week's difference. Nothing is saved",
    params: inLadder,
    body: ofWeek,
    data: z.object({ moves: z.array(move), effects, version: z.string() }),
  },
  'POST /ladders/:id/moves': {
    summary: 'Make the moves of that preview. It is refused if they are no longer the same',
    params: inLadder,
    body: ofWeek.extend({ version: line('version', 64).describe("The preview's") }),
    data: done,
  },
  'POST /ladders/:id/skipped-weeks': {
    summary: 'Close a week that is over without moving anyone',
    params: inLadder,
    body: ofWeek,
    data: done,
  },
} satisfies Calls

import { z } from 'zod'
import { DUEL_TIE_BREAKS } from '#rules/duels/record.ts'
import { LONGEST_LINEUP } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { LARGEST_LOBBY, MOST_KILLS } from '#rules/results.ts'
import { TIE_BREAKS } from '#rules/scoring.ts'
import { MOST_PAGES } from '#rules/screens/cards.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import {
  fromDigits,
  id,
  instant,
  instantInput,
  line,
  nextCursor,
  optionalLine,
  paging,
  reason,
  wholeNumber,
} from './fields.ts'
import { uploadedImage } from './images.ts'
import { askFirst, inMatch } from './matches.ts'
import { inStage, inTournament, ofTournament } from './tournaments.ts'
import { words } from './words.ts'

/** The rules check these, not the schema, so that one answer names every fault with its row. */
const checkedByRules = (description: z.GlobalMeta) => z.unknown().optional().meta(description)

const givenRow = z.object({
  entryId: checkedByRules({ type: 'string' }),
  placement: checkedByRules({ type: 'integer', minimum: 1, description: "At most the tournament's lobbySize" }),
  kills: checkedByRules({ type: 'integer', minimum: 0, maximum: MOST_KILLS }),
  players: z
    .array(
      z.object({ name: line(msg("A player's name"), 60), kills: wholeNumber(msg("A player's kills"), 0, MOST_KILLS) }),
    )
    .max(LONGEST_LINEUP)
    .optional()
    .describe("Their kills add up to the team's"),
})

export const confirm = z.boolean().optional().describe('Goes ahead after `qualifiers_would_change`. Not for referees')
const baseRevision = z
  .int()
  .optional()
  .describe('The revision that the caller saw. If there is a newer one: 409, `result_conflict`')

export const voidInput = z.object({
  reason,
  replayAt: instantInput(msg('The replay')).nullish(),
  revision: baseRevision,
  confirm,
  askFirst,
})

const revision = z.object({
  revision: z.int().describe('0 before any result, 1 for the first, and one more for each correction or withdrawal'),
  postedAt: instant.nullable(),
  rows: z.array(
    z.object({
      entryId: id('entry'),
      name: z.string(),
      placement: z.int(),
      kills: z.int(),
      players: z.array(z.object({ name: z.string(), kills: z.int() })),
      scores: z.array(z.int()).optional().describe('In a duel: its score in each game'),
      forfeited: z.boolean().optional(),
    }),
  ),
  reason: words.nullable(),
  evidenceUrl: z.string().nullable().describe('The first of `evidenceUrls`'),
  evidenceUrls: z.array(z.string()),
})

const result = revision
  .extend({
    matchId: id('match'),
    disputesCloseAt: instant.nullable().describe('Null without a result, and where the tournament takes no disputes'),
  })
  .meta({ id: 'Result' })

const duelRecord = z.object({
  draws: z.int(),
  losses: z.int(),
  headToHead: z.int().describe('Duels won against those who are level with it, in a round robin'),
  buchholz: z.int().describe("Its opponents' wins, in Swiss"),
  gameDifference: z.int(),
  scoreDifference: z.int(),
  outIn: words.nullable().describe('The round of an elimination that put it out'),
})

export const standings = z.object({
  stageId: id('stage').nullable(),
  matchesPlayed: z.int(),
  qualifying: z
    .int()
    .nullable()
    .describe('How many of these rows lie above the qualifying line, where the table is one group'),
  championId: id('entry').nullable().describe('Who has won a champion rush'),
  total: z.int(),
  rows: z.array(
    z.object({
      rank: z.int(),
      entryId: id('entry'),
      name: z.string(),
      matches: z.int(),
      wins: z.int(),
      placementPoints: z.int(),
      kills: z.int(),
      killPoints: z.int(),
      adjustment: z.int().describe('Head start and bonuses, less penalties'),
      headStart: z.int(),
      disqualified: z.boolean(),
      withdrawn: z
        .boolean()
        .optional()
        .describe('It has left the stage. It keeps its points, and cannot advance or win'),
      drawNote: words
        .optional()
        .describe(
          'Such as "Not in Final", where the table changed after the next stage was drawn, and that draw stands',
        ),
      total: z.int().describe('Head to head it is the duels won, and in an elimination how far the team has come'),
      record: duelRecord.optional().describe('Only head to head, where `matches` leaves out what the team forfeited'),
      tieBreak: z
        .enum([...TIE_BREAKS, ...DUEL_TIE_BREAKS, 'decision'])
        .nullable()
        .describe('What put this row ahead of the next, on level totals'),
      movement: z.int().describe('Places gained with the latest match'),
      logoUrl: z.string().nullable(),
    }),
  ),
  nextCursor,
})

export const resultCalls = {
  'POST /admin/postTResult': {
    summary: "Publish a match's result, or correct it. A refused result changes nothing",
    body: ofTournament.extend({
      matchId: id('match'),
      rows: z
        .array(givenRow, 'rows must be a list of { entryId, placement, kills }')
        .min(1, fault('A result needs at least one team'))
        .max(LARGEST_LOBBY, fault('A result has at most {most} rows', { most: LARGEST_LOBBY })),
      revision: baseRevision,
      reason: optionalLine(msg('Reason'), 300).describe('For a correction. It is public'),
      evidenceUrl: uploadedImage(msg('The screenshot')).nullish(),
      evidenceUrls: z
        .array(uploadedImage(msg('A screenshot')))
        .max(MOST_PAGES, fault('A result has at most {most} screenshots', { most: MOST_PAGES }))
        .optional()
        .describe('Further screenshots, or all of them'),
      confirm,
    }),
    data: result,
  },
  'GET /matches/:id/result': { summary: "A match's result", params: inMatch, data: result },
  'GET /matches/:id/history': {
    summary: 'Every posting of a result, newest first. One without rows took the result away',
    params: inMatch,
    data: z.array(revision.extend({ byKey: z.boolean().describe('Whether an API key posted it') })),
  },
  'POST /matches/:id/void': {
    summary: 'Make a match count nowhere, and schedule its replay if asked. Posting its result brings it back',
    params: inMatch,
    body: voidInput,
    data: result,
  },
  'GET /stages/:id/players': {
    summary: "The 20 players with most kills, from the results that give players' kills",
    params: inStage,
    data: z.array(z.object({ entryId: id('entry'), team: z.string(), name: z.string(), kills: z.int() })),
  },
  'DELETE /matches/:id/result': {
    summary: "Withdraw a match's result, until the next stage is drawn. The match counts as unplayed again",
    params: inMatch,
    query: z.object({ revision: fromDigits(baseRevision).optional() }),
    data: result,
  },
  'GET /tournaments/:id/race': {
    summary:
      "The totals of a table's first 25 after each match. Where groups play side by side, after each one's first, second and so on",
    params: inTournament,
    query: z.object({ stageId: id('stage').optional(), groupId: id('group').optional() }),
    data: z.array(
      z.object({
        entryId: id('entry'),
        name: z.string(),
        totals: z.array(z.int()).describe('From before the first match'),
      }),
    ),
  },
  'GET /tournaments/:id/standings': {
    summary: 'The points table of a stage, group or match; by default the latest stage drawn',
    params: inTournament,
    query: z.object({
      stageId: id('stage').optional(),
      groupId: id('group').optional(),
      matchId: id('match').optional(),
      search: optionalLine(msg('Search text'), 60).describe(
        'Keeps the rows whose name has this in it, with their ranks',
      ),
      ...paging,
    }),
    data: standings,
  },
} satisfies Calls

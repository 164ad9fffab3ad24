import { z } from 'zod'
import type { Calls } from './call.ts'
import { MOST_CSV_ROWS } from './csv-rows.ts'
import { fromDigits, id, idOrSlug, instant, oneOf, wholeNumber } from './fields.ts'
import { unevenPools } from './groups.ts'
import { STAFF_ROLES } from './organizations.ts'
import { namedEntry } from './result-imports.ts'
import { weekDay } from './scrims.ts'
import { inTournament } from './tournaments.ts'
import { words } from './words.ts'

const csvPage = fromDigits(wholeNumber('page', 1, 100))
  .default(1)
  .describe(`Each has ${MOST_CSV_ROWS} rows. One past the end has only the headings`)

export const sheetFormat = oneOf('format', ['xlsx', 'csv']).default('xlsx')

export const reportCalls = {
  'GET /tournaments/:id/overview': {
    summary: 'What needs attention now, in the groups that the caller reaches',
    params: inTournament,
    data: z.object({
      role: z.enum(STAFF_ROLES).describe("The caller's"),
      stageId: id('stage').nullable().describe('The latest stage drawn'),
      plannedStart: instant
        .nullable()
        .describe(
          'Of that stage: on its day, and after the stage before has ended. Null once it is scheduled and has a result',
        ),
      pendingEntries: z.int(),
      notCheckedIn: z.int(),
      passesToSend: z
        .int()
        .describe(
          'For an admin, from scheduling until the first result: those of invited teams, neither sent nor opened',
        ),
      openDisputes: z.int(),
      duelsForReferee: z.int().describe('Where the reports differ, a side is late, or a side has called'),
      matches: z.int().describe('Head to head these are the duels so far, without byes'),
      played: z.int(),
      unscheduledGroups: z.int(),
      groupsWithoutReferee: z.int().describe('Of a stage that is shared among referees, and still to finish'),
      awaitsSharing: z
        .boolean()
        .describe(
          'For an admin, until its first result: every referee reaches the stage, though an earlier one was shared',
        ),
      roomsMissing: z.int(),
      resultsMissing: z.int(),
      finished: z.boolean().describe('Whether the stage has all the results that it needs'),
      unevenPools,
      ties: z
        .array(z.object({ group: words, rank: z.int(), teams: z.array(namedEntry) }))
        .describe('Across a cut or a prize, in groups that have finished'),
    }),
  },
  'GET /tournaments/:id/exports/:list': {
    summary: "The entries or their passes, or a stage's standings or results, for a spreadsheet",
    params: inTournament.extend({ list: z.enum(['entries', 'standings', 'results', 'passes']) }),
    query: z.object({ format: sheetFormat, stageId: id('stage').optional() }),
    produces: 'application/octet-stream',
  },
  'GET /tournaments/:id/standings.csv': {
    summary: "A stage's or group's table as CSV, for a program that polls it; by default the latest stage drawn",
    params: z.object({ id: idOrSlug }),
    query: z.object({ stageId: id('stage').optional(), groupId: id('group').optional(), page: csvPage }),
    produces: 'text/csv',
  },
  'GET /scrims/:id/standings.csv': {
    summary: "A series' weekly table as CSV, for a program that polls it",
    params: z.object({ id: idOrSlug }),
    query: z.object({ week: weekDay, page: csvPage }),
    produces: 'text/csv',
  },
  'GET /seasons/:id/standings.csv': {
    summary: "A season's table as CSV, for a program that polls it",
    params: z.object({ id: idOrSlug }),
    query: z.object({ page: csvPage }),
    produces: 'text/csv',
  },
} satisfies Calls

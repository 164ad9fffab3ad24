import { z } from 'zod'
import type { Calls } from './call.ts'
import { done, id } from './fields.ts'
import { confirm } from './results.ts'
import { namedColumns, tableStart } from './sheet-columns.ts'
import { storedGroupName } from './stored-names.ts'
import { inStage } from './tournaments.ts'
import { words } from './words.ts'

export const namedEntry = z.object({ entryId: id('entry'), name: z.string() })

export const sheetOptions = z.object({
  groupId: id('group').optional().describe("Looks for the sheet's teams in this group alone, and by slot too"),
  teams: z
    .record(z.string().max(200), z.union([id('entry'), z.literal('skip')]))
    .default({})
    .describe("Entries for the preview's team keys. `skip` leaves a team out, and the others keep their places"),
  columns: namedColumns
    .optional()
    .describe('For headings that are not known. Saving remembers them for the organization'),
  matches: z
    .record(z.string().max(10), z.union([id('match'), z.enum(['new', 'skip'])]))
    .default({})
    .describe("Matches for the sheet's, by their index in the preview"),
  fingerprint: z.string().max(64).optional().describe('From the preview. If that is out of date, nothing is saved'),
  confirm,
})

const sheet = { params: inStage, upload: true, options: sheetOptions } as const

export const resultImportCalls = {
  'POST /stages/:id/sheet-preview': {
    ...sheet,
    summary: 'Read a results sheet, or several as one event, of up to 5 MB in all, and say what saving would do',
    data: z.object({
      fingerprint: z.string(),
      teams: z
        .array(
          z.object({
            key: z.string(),
            name: z.string(),
            entryId: id('entry').nullable(),
            leftOut: z.boolean(),
            suggestions: z.array(namedEntry),
            absent: z.array(namedEntry).describe('The entries of its lobby that have no row in its matches'),
          }),
        )
        .describe('Those that were not found, or were picked by hand'),
      matches: z.array(
        z.object({
          label: z.string(),
          file: z.string().nullable().describe('Where there are several'),
          groupId: id('group'),
          group: storedGroupName,
          index: z.int(),
          matchId: id('match').nullable().describe('Null where a match would be added'),
          effect: z.enum(['posts', 'corrects', 'unchanged', 'skipped']),
          doubt: words.nullable().describe('Why the choice of match should be checked'),
          teamCount: z.int().describe('Of the rows that would be saved'),
          lobbyCount: z.int().describe('Of the teams that could have played'),
          warnings: z
            .array(words)
            .describe('What is possible in its result, but more often a slip. These do not stop a save'),
          passedOver: z.array(words).describe('The lines beside it that are not counted'),
          changes: z.array(words).describe('What a correction changes, row by row'),
          choices: z.array(z.object({ _id: id('match'), name: z.string() })),
        }),
      ),
      passedOver: z.array(words).describe('What is not counted, and is beside no match'),
      table: tableStart.optional(),
      faults: z.array(words).describe('Nothing can be saved while there are any'),
      differences: z
        .array(z.object({ name: z.string(), stated: z.number(), computed: z.int() }))
        .describe("Between the sheet's totals and ours"),
      rows: z
        .array(z.object({ rank: z.int(), name: z.string(), total: z.int() }))
        .describe("The first 100 of the sheet's own table"),
    }),
  },
  'POST /stages/:id/sheet': { ...sheet, summary: 'Save the results of a sheet: all, or none', data: done },
} satisfies Calls

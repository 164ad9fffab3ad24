import { z } from 'zod'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { COLUMN_KINDS, FILLED_PARTS } from '#rules/team-sheets/column-kinds.ts'
import type { Calls } from './call.ts'
import { listedEntry } from './entries.ts'
import { stagePosition } from './stage-input.ts'
import { inTournament } from './tournaments.ts'
import { words } from './words.ts'

const columnKind = z.enum(
  COLUMN_KINDS,
  'A column is team, phone, email, slot, time, answer, ignore, or like name1, uid1 or player1',
)
const rows = (name: string) =>
  z
    .array(z.int(`${name} must be row numbers`), `${name} must be a list`)
    .max(5000)
    .default([])

export const teamSheetOptions = z.object({
  entersAt: stagePosition(msg('The stage')).default(1),
  tab: z.string().max(300).optional().describe("The workbook's tab, where several could hold the teams"),
  columns: z
    .array(columnKind, 'columns must be a list')
    .max(100)
    .optional()
    .describe("What each column is, from the left. player1 is the first player's name and UID in one cell"),
  leaveOut: rows('leaveOut').describe('Teams to pass over, by their rows in the preview'),
  bringBack: rows('bringBack').describe('Rows of teams that were rejected or withdrew, to add again'),
})
export type TeamSheetOptions = z.output<typeof teamSheetOptions>

const sheet = { params: inTournament, upload: true, options: teamSheetOptions } as const

export const entryImportCalls = {
  'POST /tournaments/:id/entries-sheet-preview': {
    ...sheet,
    summary: "Read teams from a form's export or a slot list of up to 5 MB, and say what saving them would do",
    data: z.object({
      tabs: z.array(z.string()),
      tab: z.string().nullable(),
      columns: z.array(z.object({ heading: z.string(), kind: columnKind, sample: z.string() })),
      faults: z.array(words).describe('Of the sheet as a whole. Nothing can be saved while there are any'),
      doubts: z.array(words).describe('Saving needs options.columns or options.tab while there are any'),
      notes: z.array(words).describe('Of the sheet as a whole. They do not stop it'),
      game: z.enum(TOURNAMENT_GAMES).describe('Whose kind of player id was read'),
      slotsLeft: z.int(),
      teams: z.array(
        z.object({
          row: z.int(),
          name: z.string(),
          players: z.array(z.object({ inGameName: z.string(), gameUid: z.string(), substitute: z.boolean() })),
          phone: z.string().nullable(),
          email: z.string().nullable(),
          slot: z.int().nullable().describe('In a scrim, the slot that the sheet asks for'),
          fills: z.array(z.enum(FILLED_PARTS)).describe('For `entered`, what its entry lacks and saving adds'),
          canBringBack: z.boolean().describe('Whether options.bringBack would add it'),
          outcome: z
            .enum(['new', 'bad', 'repeat', 'entered', 'gone', 'leftOut'])
            .describe('Only `new` is added. `entered` is in already, and `gone` was rejected or withdrew'),
          faults: z.array(words).describe('Why it is `bad`'),
          notes: z.array(words).describe('For `entered`, where the sheet differs from what is saved'),
        }),
      ),
    }),
  },
  'POST /tournaments/:id/entries-sheet': {
    ...sheet,
    summary:
      "Add a sheet's teams that are not in yet, as invited teams, and fill in what invited ones lack: all, or none",
    data: z.array(listedEntry),
  },
} satisfies Calls

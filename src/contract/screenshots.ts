import { z } from 'zod'
import { MOST_PAGES } from '#rules/screens/cards.ts'
import type { Calls } from './call.ts'
import { id, instant } from './fields.ts'
import { takesImage } from './images.ts'
import { inMatch } from './matches.ts'
import { storedGroupName } from './stored-names.ts'
import { words } from './words.ts'

const PAGES_FAULT = `pages must be up to ${MOST_PAGES} hashes, each the end of an image's address, with commas between`

const player = z.object({ name: z.string(), kills: z.int() })
const crop = z.string().describe('A picture of the card, as a data URL')

const readRow = z.object({
  placement: z.int(),
  kills: z.int(),
  players: z.array(player).describe('Under the names of the line-up, where the team is known and they are in it'),
  doubt: words.nullable().describe('Why the place or the kills need a look'),
  entryId: id('entry').nullable().describe('Null where no team of the lobby is known to have these players'),
  teamDoubt: words.nullable().describe('Why it may be another team'),
  crops: z.array(crop),
})

const card = z.object({
  place: z.int().nullable(),
  isPlaceSure: z.boolean(),
  players: z.array(player.extend({ isSure: z.boolean(), column: z.int(), row: z.number() })),
  teamName: z.string().nullable(),
  isCutAbove: z.boolean(),
  isCutBelow: z.boolean(),
  crop,
})

export const screenshotCalls = {
  'POST /matches/:id/screenshots': {
    ...takesImage("a page of a match's result screen, which is then read in its turn if the game is BGMI or Free Fire"),
    params: inMatch,
  },
  'GET /matches/:id/reading': {
    summary: "What those pages say together, matched to the match's lobby. It publishes nothing",
    params: inMatch,
    query: z.object({
      pages: z
        .string(PAGES_FAULT)
        .transform((list) => list.split(','))
        .pipe(z.array(z.string().regex(/^[0-9a-f]{64}$/, PAGES_FAULT)).max(MOST_PAGES, PAGES_FAULT))
        .describe("The hashes that end the pages' addresses, with commas between"),
    }),
    data: z.object({
      waiting: z.int().describe('How many of the pages are yet to be read. Until none is, there are no rows'),
      ahead: z.int().describe("How many other matches' pages come first"),
      rows: z.array(readRow),
      notices: z.array(words).describe('About pages that were passed over'),
      missingPlaces: z.array(z.int()).describe('Those above the last row that no page shows'),
    }),
  },
  'GET /awaited-results': {
    summary: 'The matches that the caller reaches, which have begun and have no result: the 50 latest',
    data: z.array(
      z.object({
        matchId: id('match'),
        tournamentId: id('tournament'),
        tournament: z.string(),
        group: storedGroupName,
        name: z.string(),
        startsAt: instant,
      }),
    ),
  },
  'POST /points-table/screenshot': {
    summary: "Read the teams' cards on one page of a result screen, of up to 10 MB. Nothing is kept",
    upload: true,
    data: z.object({ cards: z.array(card) }),
  },
} satisfies Calls

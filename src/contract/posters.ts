import { z } from 'zod'
import { DISCORD_REFUSALS, webhookPath } from '#rules/discord.ts'
import { msg } from '#rules/messages.ts'
import { POSTER_DESIGNS, POSTER_SIZES, USUAL_COLOUR } from '#rules/posters.ts'
import { PRESET_NAMES } from '#rules/scoring.ts'
import { FIGURES } from '#rules/sheets/figures.ts'
import { inLanguage } from './asked-language.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { clearable, fromDigits, ID, id, line, oneOf, optionalLine, wholeNumber } from './fields.ts'
import { inOrganization } from './organizations.ts'
import { weekDay } from './scrims.ts'
import { namedColumns, tableStart } from './sheet-columns.ts'
import { words } from './words.ts'

export const POSTER_KINDS = [
  'table',
  'slots',
  'fraggers',
  'winner',
  'tournament',
  'week',
  'organization',
  'season',
] as const
export type PosterKind = (typeof POSTER_KINDS)[number]
export const MOST_MAKER_TEAMS = 200
export const MOST_NAME_LENGTH = 200

const NOT_A_COLOUR = fault('Colour must be like #FFC53D')
export const colour = z
  .string(NOT_A_COLOUR)
  .regex(/^#[0-9a-f]{6}$/i, NOT_A_COLOUR)
  .toUpperCase()
const design = oneOf(msg('Design'), POSTER_DESIGNS)
const page = fromDigits(wholeNumber('page', 1, 10_000)).default(1)

export const sharingInput = z.object({
  colour: colour.optional(),
  design: design.optional(),
  discordWebhook: clearable(
    line(msg('The webhook'), 300)
      .refine(
        webhookPath,
        fault('Paste the webhook URL as Discord gives it. It starts with https://discord.com/api/webhooks/'),
      )
      .transform((url) => webhookPath(url) ?? ''),
  ).describe(
    'It may end in `?thread_id=`. Left out, it is kept. Null disconnects. Posts are in the language of this call',
  ),
})

const sharing = z.object({
  colour: z.string(),
  design: z.enum(POSTER_DESIGNS),
  discord: z.enum(['off', 'on', 'failing', 'gone']).describe('The webhook itself is never shown again'),
  discordRefusal: z
    .enum(DISCORD_REFUSALS)
    .optional()
    .describe('With `failing`, if Discord answered and refused the last post: why'),
})

const poster = z.object({
  kind: z.enum(POSTER_KINDS),
  id: z
    .string()
    .regex(ID)
    .describe('Of a series for `week`, of what `organization` and `season` name, or else of a tournament'),
})
const scope = inLanguage.extend({
  stageId: id('stage').optional(),
  groupId: id('group').optional(),
  matchId: id('match').optional(),
  week: weekDay,
})
const pages = z.record(z.enum(POSTER_SIZES), z.int())

export const makerScoring = z.object({
  scoring: oneOf(msg('Scoring'), PRESET_NAMES).default('bgmi'),
  placementPoints: z
    .array(wholeNumber(msg('Points'), 0, 1000))
    .min(1, fault('Give the points of at least one place'))
    .max(100)
    .optional()
    .describe("In place of the preset's"),
  pointsPerKill: wholeNumber(msg('Points a kill'), 0, 100).optional(),
})

export const makerOptions = makerScoring.extend({
  columns: namedColumns.optional().describe('For headings that are not known'),
})

const figures = z
  .array(z.enum(FIGURES))
  .max(FIGURES.length)
  .optional()
  .describe(
    'Only for an overall table: the figures that it gives beside its totals. The others are 0, and are not drawn',
  )
const figure = z.int().min(0)
const makerRow = z.object({
  rank: figure,
  name: z.string().max(MOST_NAME_LENGTH),
  matches: figure,
  wins: figure,
  placementPoints: figure,
  kills: figure,
  killPoints: figure,
  total: figure,
})

export const makerLook = z.object({
  title: optionalLine(msg('Title'), 80),
  organizer: optionalLine(msg('Organizer'), 60),
  colour: colour.default(USUAL_COLOUR),
  design: design.default('arena'),
  size: oneOf(msg('Size'), POSTER_SIZES).default('square'),
})

export const posterCalls = {
  'GET /posters/:kind/:id': {
    summary: 'A share image as text for a chat, and the number of its pages in each size',
    params: poster,
    query: scope,
    data: z.object({
      text: z.string(),
      pages,
      design: z.enum(POSTER_DESIGNS),
      version: z.string().describe('Changes with its content'),
    }),
  },
  'GET /posters/:kind/:id/image.png': {
    summary: 'A share image: 1080 by 1080, 1080 by 1920 or 1920 by 1080. As the preview of a link it is 1200 by 675',
    params: poster,
    query: scope.extend({
      size: oneOf('size', [...POSTER_SIZES, 'preview']).default('square'),
      design: design.optional().describe("By default the organization's"),
      page,
    }),
    produces: 'image/png',
  },
  'GET /organizations/:id/sharing': {
    summary: "The look of an organization's images, and the state of its Discord webhook",
    params: inOrganization,
    data: sharing,
  },
  'PUT /organizations/:id/sharing': {
    summary: 'Change them',
    params: inOrganization,
    body: sharingInput,
    data: sharing,
  },
  'POST /points-table': {
    summary: `Score a results sheet, or several as one event, of up to ${MOST_MAKER_TEAMS} teams. Nothing is kept`,
    upload: true,
    options: makerOptions,
    data: z.object({
      rows: z.array(makerRow),
      matches: z.int().describe('0 where an overall table does not say'),
      figures,
      warnings: z.array(words),
      teamCounts: z.array(z.object({ match: words, teams: z.int() })),
      passedOver: z.array(words).describe('The lines that are not counted'),
      table: tableStart.optional(),
    }),
  },
  'POST /points-table/image.png': {
    summary: 'Draw those rows. Nothing is kept',
    body: makerLook.extend({
      rows: z.array(makerRow).min(1, 'Give at least one row').max(MOST_MAKER_TEAMS),
      matches: wholeNumber('matches', 0, 100_000),
      figures,
      logo: z
        .string()
        .max(400_000)
        .regex(/^data:image\/png;base64,[\w+/=]+$/, 'logo must be a PNG of up to 512 by 512, as a data URL')
        .optional(),
      page,
    }),
    produces: 'image/png',
  },
} satisfies Calls

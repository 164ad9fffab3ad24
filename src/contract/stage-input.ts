import { z } from 'zod'
import { DRAW_METHODS } from '#rules/draw.ts'
import {
  LARGEST_ROUND_ROBIN,
  MOST_GAMES,
  MOST_MAPS,
  MOST_SWISS_ROUNDS,
  USUAL_DUEL_SETTINGS as USUAL,
} from '#rules/duels/settings.ts'
import { FORMAT_NAMES } from '#rules/formats/names.ts'
import { msg, type Words } from '#rules/messages.ts'
import { MOST_STAGES } from '#rules/plan.ts'
import { LARGEST_LOBBY } from '#rules/results.ts'
import { MOST_POOLS } from '#rules/rotation.ts'
import { fault } from './faults.ts'
import { line, oneOf, wholeNumber } from './fields.ts'

const MOST_IN_A_TABLE = MOST_POOLS * LARGEST_LOBBY

export const slotCount = wholeNumber(msg('Slots'), 1, 100_000)
export const stagePosition = (label: Words) => wholeNumber(label, 1, MOST_STAGES)
export const matchCount = wholeNumber(msg('Matches'), 1, 72)
export const drawMethod = oneOf(msg('The draw'), DRAW_METHODS)
export const bestOf = wholeNumber(msg('Best of'), 1, MOST_GAMES)

const differ = (maps: string[]) => new Set(maps.map((map) => map.toLowerCase())).size === maps.length

const duelSettings = {
  bestOf: bestOf.default(USUAL.bestOf),
  closingBestOf: z
    .array(bestOf)
    .max(MOST_STAGES)
    .default([])
    .describe('In an elimination: the best-of of the final, of the round before it, and so on'),
  rounds: wholeNumber(msg('Rounds'), 1, MOST_SWISS_ROUNDS)
    .nullish()
    .describe('Of Swiss. By default as many as leave one team unbeaten'),
  groupSize: wholeNumber(msg('Teams in a group'), 2, LARGEST_ROUND_ROBIN)
    .nullish()
    .describe('Of a round robin. By default it is one group'),
  legs: wholeNumber(msg('Meetings'), 1, 2).default(USUAL.legs).describe('How often two teams of a round robin meet'),
  draws: z.boolean().default(USUAL.draws).describe('A duel of a round robin may end level'),
  thirdPlace: z.boolean().default(USUAL.thirdPlace).describe('For single elimination'),
  grandFinalReset: z.boolean().default(USUAL.grandFinalReset).describe('For double elimination'),
  mapPool: z
    .array(line(msg('A map'), 40))
    .max(MOST_MAPS, fault('A pool has at most {most} maps', { most: MOST_MAPS }))
    .refine(differ, fault('A map is listed twice'))
    .default([])
    .describe('The sides ban and pick from these. Empty for no veto'),
  readyMinutes: wholeNumber(msg('Minutes to get ready'), 1, 1440).default(USUAL.readyMinutes),
  vetoSeconds: wholeNumber(msg('Seconds for a turn'), 10, 600).default(USUAL.vetoSeconds),
  reportMinutes: wholeNumber(msg('Minutes to answer a report'), 1, 10_080).default(USUAL.reportMinutes),
}

const stageInput = z.object({
  name: line(msg('Stage name'), 40),
  format: oneOf(msg('Format'), FORMAT_NAMES).default('points'),
  ...duelSettings,
  advancePerGroup: wholeNumber(msg('Teams that advance'), 1, MOST_IN_A_TABLE).nullish(),
  byes: z
    .array(
      z.object({
        upTo: wholeNumber(msg('Teams that skip ahead'), 1, MOST_IN_A_TABLE),
        stage: stagePosition(msg('A stage')),
      }),
    )
    .max(MOST_STAGES)
    .default([])
    .describe('Of those that advance, the places up to `upTo` go straight to the stage at that position, from 1'),
  matches: matchCount.nullish().describe('For each group'),
  day: wholeNumber(msg('Day'), 1, 365).nullish(),
  drawMethod: oneOf(msg('The draw'), ['random', 'snake'])
    .default('random')
    .describe('Any draw can still be made by hand'),
  pools: wholeNumber(msg('Pools'), 3, MOST_POOLS)
    .nullish()
    .describe('Makes the stage one table, played by rotating pools'),
  poolsPerMatch: wholeNumber(msg('Pools in a match'), 2, MOST_POOLS - 1).nullish(),
  invitedSlots: wholeNumber(msg('Invited teams'), 0, 10_000).default(0).describe('Teams that join at this stage'),
  headStart: z
    .array(wholeNumber(msg('A head start'), 0, 1000))
    .max(MOST_IN_A_TABLE)
    .default([])
    .describe('Points by earlier rank'),
  rushPoints: wholeNumber(msg('Champion rush'), 1, 10_000)
    .nullish()
    .describe('A team that has this many points before a match, and wins it, is champion'),
})
export type StageInput = z.output<typeof stageInput>

export const stagesInput = z
  .array(stageInput)
  .min(1, fault('A tournament has at least one stage'))
  .max(MOST_STAGES, fault('A tournament has at most {most} stages', { most: MOST_STAGES }))

export const planInput = z.object({ slots: slotCount, stages: stagesInput })

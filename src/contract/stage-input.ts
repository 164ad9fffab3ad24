import { z } from 'zod'
import { DRAW_METHODS } from '#rules/draw.ts'
import { MOST_STAGES } from '#rules/plan.ts'
import { LARGEST_LOBBY } from '#rules/results.ts'
import { MOST_POOLS } from '#rules/rotation.ts'
import { line, oneOf, wholeNumber } from './fields.ts'

const MOST_IN_A_TABLE = MOST_POOLS * LARGEST_LOBBY

export const slotCount = wholeNumber('Slots', 1, 100_000)
export const stagePosition = (label: string) => wholeNumber(label, 1, MOST_STAGES)
export const matchCount = wholeNumber('Matches', 1, 72)
export const drawMethod = oneOf('The draw', DRAW_METHODS)

const stageInput = z.object({
  name: line('Stage name', 40),
  advancePerGroup: wholeNumber('Teams that advance', 1, MOST_IN_A_TABLE).nullish(),
  byes: z
    .array(
      z.object({ upTo: wholeNumber('Teams that skip ahead', 1, MOST_IN_A_TABLE), stage: stagePosition('A stage') }),
    )
    .max(MOST_STAGES)
    .default([])
    .describe('Of those that advance, the places up to `upTo` go straight to the stage at that position, from 1'),
  matches: matchCount.nullish().describe('For each group'),
  day: wholeNumber('Day', 1, 365).nullish(),
  drawMethod: oneOf('The draw', ['random', 'snake']).default('random').describe('Any draw can still be made by hand'),
  pools: wholeNumber('Pools', 3, MOST_POOLS).nullish().describe('Makes the stage one table, played by rotating pools'),
  poolsPerMatch: wholeNumber('Pools in a match', 2, MOST_POOLS - 1).nullish(),
  invitedSlots: wholeNumber('Invited teams', 0, 10_000).default(0).describe('Teams that join at this stage'),
  headStart: z
    .array(wholeNumber('A head start', 0, 1000))
    .max(MOST_IN_A_TABLE)
    .default([])
    .describe('Points by earlier rank'),
  rushPoints: wholeNumber('Champion rush', 1, 10_000)
    .nullish()
    .describe('A team that has this many points before a match, and wins it, is champion'),
})
export type StageInput = z.output<typeof stageInput>

export const stagesInput = z
  .array(stageInput)
  .min(1, 'A tournament has at least one stage')
  .max(MOST_STAGES, `A tournament has at most ${MOST_STAGES} stages`)

export const planInput = z.object({ slots: slotCount, stages: stagesInput })

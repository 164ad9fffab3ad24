import type { DrawMethod } from '../draw.ts'
import { msg, type Words } from '../messages.ts'
import type { StagePlan } from '../plan.ts'
import { LARGEST_ROUND_ROBIN, LARGEST_SWISS } from './settings.ts'

/** Its name is a suggestion, in the organizer's language. */
type Stage = Omit<StagePlan, 'name'> & { name: Words; drawMethod?: DrawMethod }

export interface DuelTemplate {
  name: Words
  fewest: number
  most?: number
  stagesFor: (slots: number) => Stage[]
}

const USUAL_GROUP = 4
const LARGEST_PLAY_OFFS_AFTER_SWISS = 16

const PLAY_OFFS: Stage = { name: msg('Play-offs'), format: 'singleElimination', drawMethod: 'snake' }

/** Up to half of the field, and a number that needs no byes. */
function advancingFromSwiss(slots: number): number {
  const half = 2 ** Math.floor(Math.log2(slots / 2))
  return Math.min(LARGEST_PLAY_OFFS_AFTER_SWISS, half)
}

export const DUEL_TEMPLATES: DuelTemplate[] = [
  { name: msg('Knockout'), fewest: 2, stagesFor: () => [{ name: msg('Main event'), format: 'singleElimination' }] },
  {
    name: msg('Knockout with third place'),
    fewest: 4,
    stagesFor: () => [{ name: msg('Main event'), format: 'singleElimination', thirdPlace: true }],
  },
  {
    name: msg('Double elimination'),
    fewest: 2,
    stagesFor: () => [{ name: msg('Main event'), format: 'doubleElimination' }],
  },
  {
    name: msg('League'),
    fewest: 2,
    most: LARGEST_ROUND_ROBIN,
    stagesFor: () => [{ name: msg('League'), format: 'roundRobin' }],
  },
  {
    name: msg('Groups into play-offs'),
    fewest: 3,
    stagesFor(slots) {
      // Five would make a group of two, from which both would advance.
      const groupSize = slots > USUAL_GROUP + 1 ? USUAL_GROUP : null
      return [{ name: msg('Groups'), format: 'roundRobin', groupSize, advancePerGroup: 2 }, PLAY_OFFS]
    },
  },
  { name: msg('Swiss'), fewest: 4, most: LARGEST_SWISS, stagesFor: () => [{ name: msg('Swiss'), format: 'swiss' }] },
  {
    name: msg('Swiss into play-offs'),
    fewest: 4,
    most: LARGEST_SWISS,
    stagesFor: (slots) => [
      { name: msg('Swiss'), format: 'swiss', advancePerGroup: advancingFromSwiss(slots) },
      PLAY_OFFS,
    ],
  },
]

export function whyTemplateDoesNotFit({ name, fewest, most }: DuelTemplate, slots: number): Words | undefined {
  if (slots < fewest) {
    return msg('{format} needs at least {fewest, plural, one {# slot} other {# slots}}', { format: name, fewest })
  }
  if (most && slots > most) {
    return msg('{format} takes at most {most, plural, one {# slot} other {# slots}}. Try groups, or a knockout', {
      format: name,
      most,
    })
  }
}

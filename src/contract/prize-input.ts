import { z } from 'zod'
import { msg, type Words } from '#rules/messages.ts'
import { expandRange, isPlace, LAST_PRIZE_PLACE, MOST_AWARDS, type PrizeRange, prizeKey } from '#rules/prizes.ts'
import { asFault, fault } from './faults.ts'
import { fromDigits, line, wholeBetween } from './fields.ts'
import { paise } from './paise.ts'

const NOT_A_PLACE = msg('A place is from 1 to {last}', { last: LAST_PRIZE_PLACE })

const PLACES = Array.from({ length: LAST_PRIZE_PLACE }, (_, index) => index + 1)

export const prizeRank = z.literal(
  [...PLACES, 'mvp', 'award'],
  fault('A prize is for a place from 1 to {last}, mvp or award', { last: LAST_PRIZE_PLACE }),
)

export const awardName = line(msg('The name of an award'), 40, msg('Name the award'))

export const prize = z.object({
  rank: prizeRank,
  name: z.string().optional().describe('Set where the rank is award'),
  amount: z.int(),
})

const prizeRange = z.object({
  rank: fromDigits(prizeRank),
  toRank: fromDigits(wholeBetween(1, LAST_PRIZE_PLACE, NOT_A_PLACE))
    .optional()
    .describe('Each place from rank to here wins the amount. Answers list those places one by one'),
  name: awardName.optional().describe('Needed where the rank is award'),
  amount: paise(msg('A prize')),
})

type Fault = [part: keyof PrizeRange, message: Words]

function findFault(range: PrizeRange, earlier: Set<string>): Fault | undefined {
  const { rank, toRank, name, amount } = range
  if (rank === 'award' && !name) return ['name', msg('Name the award')]
  if (rank === 'award' && name?.toLowerCase() === 'mvp') return ['name', msg('The MVP has a prize of its own')]
  if (toRank && !isPlace(range)) return ['toRank', msg('Only places make a range')]
  if (toRank && toRank < Number(rank))
    return ['toRank', msg('A range from {rank} cannot end at {toRank}', { rank, toRank })]
  if (amount === 0 && (rank === 'award' || toRank)) return ['amount', msg('Give the amount')]
  const repeated = expandRange(range).find((one) => earlier.has(prizeKey(one)))
  if (repeated?.rank === 'award') return ['name', msg('Two awards have this name')]
  if (repeated) return ['rank', msg('Rank {rank} has two prizes', { rank: repeated.rank })]
}

function checkRanges(ranges: PrizeRange[], context: z.RefinementCtx): void {
  const earlier = new Set<string>()
  for (const [index, range] of ranges.entries()) {
    const found = findFault(range, earlier)
    if (found) context.addIssue({ code: 'custom', path: [index, found[0]], message: asFault(found[1]) })
    for (const one of expandRange(range)) earlier.add(prizeKey(one))
  }
  const awards = ranges.filter(({ rank }) => rank === 'award')
  if (awards.length > MOST_AWARDS) context.addIssue(fault('There can be at most {most} awards', { most: MOST_AWARDS }))
}

/** Only an award keeps a name. */
const withoutStrayName = ({ name, ...range }: PrizeRange) => (range.rank === 'award' ? { ...range, name } : range)

export const prizePoolInput = z
  .array(prizeRange)
  .superRefine(checkRanges, { when: ({ issues }) => issues.length === 0 })
  .transform((ranges) => ranges.map(withoutStrayName).flatMap(expandRange))
  .default([])

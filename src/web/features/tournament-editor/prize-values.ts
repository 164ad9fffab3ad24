import { parseRupees } from '#rules/money.ts'
import {
  amountFor,
  expandRange,
  furtherPrizes,
  isPlace,
  LAST_PRIZE_PLACE,
  type Prize,
  USUAL_RANKS,
} from '#rules/prizes.ts'
import type { Values } from '#ui/form/form.tsx'
import { asRupees } from '#ui/form/rupees.ts'
import { asNumber } from '#ui/form/values.ts'

// The usual prizes have a control each. A further one is a row, whose controls are named by a number that stays its own
// when the list changes. `prizeRows` lists those.

type RowPart = 'kind' | 'rank' | 'toRank' | 'name' | 'amount'
type RowKind = 'places' | 'award'

export const usualField = (rank: string | number) => `prize_${rank}`

/** An amount's control starts with `prize_`, so that it is checked as rupees. */
export const rowField = (row: string, part: RowPart) =>
  part === 'amount' ? `prize_row${row}` : `prizeRow${row}_${part}`

export const prizeRows = (values: Values) => values.prizeRows?.split(' ').filter(Boolean) ?? []

export const isAwardRow = (values: Values, row: string) => values[rowField(row, 'kind')] === 'award'

export function prizeValues(prizePool: readonly Prize[]): Values {
  const further = furtherPrizes(prizePool)
  const values: Values = { prizeRows: [...further.keys()].join(' ') }
  for (const rank of USUAL_RANKS) values[usualField(rank)] = asRupees(amountFor(prizePool, { rank }))
  for (const [index, prize] of further.entries()) {
    const field = (part: RowPart) => rowField(String(index), part)
    values[field('kind')] = isPlace(prize) ? 'places' : 'award'
    values[field('rank')] = isPlace(prize) ? String(prize.rank) : ''
    values[field('toRank')] = String(prize.toRank ?? '')
    values[field('name')] = prize.name ?? ''
    values[field('amount')] = asRupees(prize.amount)
  }
  return values
}

/** The first and the last place of a row, as far as they can be read. */
function placesOf(values: Values, row: string): [first: number, last: number] {
  const first = Number(values[rowField(row, 'rank')]) || 0
  return [first, Number(values[rowField(row, 'toRank')]) || first]
}

export function deepestPlace(values: Values): number {
  const lastPlaces = prizeRows(values).map((row) => placesOf(values, row)[1])
  return Math.max(3, ...lastPlaces)
}

/** The changes that add a row at the end. Places go on from the deepest so far. */
export function withNewRow(values: Values, kind: RowKind): Values {
  let count = 0
  while (rowField(String(count), 'kind') in values) count++
  const row = String(count)
  return {
    [rowField(row, 'kind')]: kind,
    [rowField(row, 'rank')]: kind === 'places' ? String(deepestPlace(values) + 1) : '',
    prizeRows: [...prizeRows(values), row].join(' '),
  }
}

export function withoutRow(values: Values, row: string): Values {
  const others = prizeRows(values).filter((other) => other !== row)
  return { [rowField(row, 'amount')]: '', prizeRows: others.join(' ') }
}

const paiseIn = (values: Values, field: string) => parseRupees(values[field] ?? '')

const usualRanksGiven = (values: Values) => USUAL_RANKS.filter((rank) => paiseIn(values, usualField(rank)))

function toFurtherPrize(values: Values, row: string) {
  const text = (part: RowPart) => values[rowField(row, part)] ?? ''
  const amount = paiseIn(values, rowField(row, 'amount')) ?? 0
  if (isAwardRow(values, row)) return { rank: 'award', name: text('name'), amount }
  return { rank: asNumber(text('rank')), toRank: asNumber(text('toRank')), amount }
}

export function toPrizePool(values: Values) {
  const usual = usualRanksGiven(values).map((rank) => ({ rank, amount: paiseIn(values, usualField(rank)) }))
  const further = prizeRows(values).map((row) => toFurtherPrize(values, row))
  return [...usual, ...further]
}

/** What each place wins, as far as it can be read. */
export function typedPlaces(values: Values): Prize[] {
  const usual = USUAL_RANKS.map((rank) => ({ rank, amount: paiseIn(values, usualField(rank)) ?? 0 }))
  const further = prizeRows(values).flatMap((row) => {
    const [rank, last] = placesOf(values, row)
    const amount = paiseIn(values, rowField(row, 'amount')) ?? 0
    return rank < 1 ? [] : expandRange({ rank, toRank: Math.min(last, LAST_PRIZE_PLACE), amount })
  })
  return [...usual, ...further].filter(({ amount }) => amount > 0)
}

/** What the whole pool comes to, as far as it can be read. */
export function typedTotal(values: Values): number {
  let total = 0
  for (const rank of USUAL_RANKS) total += paiseIn(values, usualField(rank)) ?? 0
  for (const row of prizeRows(values)) {
    const [first, last] = placesOf(values, row)
    total += (paiseIn(values, rowField(row, 'amount')) ?? 0) * Math.max(0, last - first + 1)
  }
  return total
}

/**
 * The control for a fault under `prizePool`. The schema names a prize by its index in the list and the part at fault. A
 * refusal names it by its rank alone.
 */
export function prizeFieldOf(which: string, part: string, values: Values): string {
  if (!part) {
    const holding = prizeRows(values).find((row) => {
      const [first, last] = placesOf(values, row)
      return first <= Number(which) && Number(which) <= last
    })
    return holding && which ? rowField(holding, 'amount') : usualField(which)
  }
  const usual = usualRanksGiven(values)
  const usualRank = usual[Number(which)]
  if (usualRank) return usualField(usualRank)
  const row = prizeRows(values)[Number(which) - usual.length] ?? ''
  return rowField(row, part === 'rank' || part === 'toRank' || part === 'name' ? part : 'amount')
}

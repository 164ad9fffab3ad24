import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { balancePrizes } from './prize-balance.ts'

const prize = fc.record({ rank: fc.constantFrom(1, 2, 3, 'mvp'), amount: fc.integer({ min: 1, max: 9 }) })
const held = fc.uniqueArray(prize, { selector: ({ rank }) => rank })
const sent = fc.array(prize, { maxLength: 4 })
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0)

test('a winner is owed, or overpaid, exactly the difference, and never both', () => {
  forAll(held, sent, (held, sent) => {
    const { debts, credits } = balancePrizes(held, sent)
    const difference = sum(held, 'amount') - sum(sent, 'amount')
    expect([sum(debts, 'owed'), sum(credits, 'overpaid')]).toEqual([Math.max(0, difference), Math.max(0, -difference)])
  })
})

test('paying what is owed leaves nothing owed, and the same overpaid', () => {
  forAll(held, sent, (held, sent) => {
    const first = balancePrizes(held, sent)
    const paid = first.debts.map(({ prize, owed }) => ({ ...prize, amount: owed }))
    const second = balancePrizes(held, [...sent, ...paid])
    expect([second.debts, sum(second.credits, 'overpaid')]).toEqual([[], sum(first.credits, 'overpaid')])
  })
})

test('a transfer stays with its own prize', () => {
  const mvp = { rank: 'mvp', amount: 50 }
  const first = { rank: 1, amount: 500 }
  expect(balancePrizes([first, mvp], [mvp])).toEqual({
    debts: [{ prize: first, owed: 500 }],
    credits: [{ transfer: mvp, overpaid: 0, superseded: false }],
  })
})

test('a disputed transfer counts last, so only what is missing is due of it', () => {
  const bounced = { rank: 2, amount: 300, disputed: true }
  const { debts, credits } = balancePrizes([{ rank: 2, amount: 300 }], [bounced, { rank: 1, amount: 200 }])
  expect([debts, credits.map(({ overpaid }) => overpaid)]).toEqual([[], [200, 0]])
})

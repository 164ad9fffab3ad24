import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { enterSolo, player, published } from '#testing/story.ts'

const site = siteForFile()
const prizes = (...amounts) => amounts.map((amount, index) => ({ rank: index + 1, amount }))
const TERMS = { entryFee: 4900, prizePool: prizes(5000, 3000), refundPercent: 50, refundHours: 2 }
const change = (cup, changes) => cup.host.try('PUT /tournaments/:id/terms', { ...cup, body: { ...TERMS, ...changes } })

test.each([
  [{ entryFee: 5000 }, 'entryFee'],
  [{ prizePool: prizes(9000, 2999) }, 'prizePool.2'],
  [{ prizePool: prizes(8000) }, 'prizePool.2'],
  [{ refundPercent: 49 }, 'refundPercent'],
  [{ refundHours: 3 }, 'refundHours'],
])('%j is allowed until someone enters, and then refused', async (worse, field) => {
  const cup = await published(site, { mode: 'solo', ...TERMS })
  expect((await change(cup, worse)).data).toMatchObject(worse)
  await change(cup, {})
  await enterSolo(cup, await player(site))
  expect(await change(cup, worse)).toMatchObject({ code: 'terms_worse', fields: { [field]: expect.any(String) } })
  expect(await cup.host.call('GET /tournaments/:id', cup)).toMatchObject(TERMS)
})

test('terms may always improve, their prizes must add up, and a hold is free once the fee is', async () => {
  const cup = await published(site, { mode: 'solo', ...TERMS })
  const person = await player(site)
  await enterSolo(cup, person)
  const better = { entryFee: 0, prizePool: prizes(6000, 3000, 1000), refundPercent: 100, refundHours: 0 }
  expect(await change(cup, { ...better, totalPrizepool: 8000 })).toMatchObject({
    fields: { totalPrizepool: expect.stringContaining('₹100') },
  })
  expect((await change(cup, better)).data).toMatchObject({ ...better, totalPrizepool: 10_000 })
  expect((await enterSolo(cup, person)).data.status).toBe('confirmed')
})

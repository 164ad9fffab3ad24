import { expect, test } from 'vitest'
import { amend, amendmentsOf, effectsOf } from '#testing/amendments.ts'
import { siteForFile } from '#testing/site.ts'
import { addTeams, published } from '#testing/story.ts'

const site = siteForFile()
const knockout = (more = {}) => [{ name: 'Cup', format: 'singleElimination', ...more }]
const third = { rank: 3, amount: 150_000 }

test('a published tournament stays a battle royale, or stays head to head', async () => {
  const inLobbies = await published(site)
  const inDuels = await published(site, { stages: knockout() })
  const answers = [await amend(inLobbies, { stages: knockout() }), await amend(inDuels, { stages: [{ name: 'Cup' }] })]
  for (const { message } of answers) expect(message).toContain('cannot change between battle royale and head to head')
})

test('entrants are told of each setting of a stage by name, and another change keeps them all', async () => {
  const cup = await published(site, { game: 'VALORANT', stages: knockout() })
  const settings = { bestOf: 3, closingBestOf: [5], mapPool: [...'ABCDE'], reportMinutes: 20 }
  await amend(cup, { stages: knockout({ format: 'doubleElimination', ...settings }) })
  const [told] = await amendmentsOf(site, cup)
  expect(told.split('. ')).toEqual([
    'The format of Cup is now Double elimination, not Single elimination',
    'A duel of Cup is now best of 3, not 1',
    'Grand final of Cup: now best of 5',
    'The maps of Cup are now A, B, C, D, E',
    'A report in Cup now stands if it is not answered in 20 minutes',
  ])
  const { data } = await amend(cup, { name: 'Renamed' })
  expect(data).toMatchObject({ teamSize: 5, stages: [{ format: 'doubleElimination', ...settings }] })
})

test('once anyone has entered, another last stage cannot take money from a place', async () => {
  const cup = await published(site, { stages: knockout(), prizePool: [third] })
  const stages = knockout({ thirdPlace: true })
  expect(await effectsOf(cup, { stages })).toContain('No prize is split any more: each place wins its own')
  await addTeams(cup, ['A'])
  const refused = await amend(cup, { stages })
  expect(refused.code).toBe('terms_worse')
  expect(refused.fields['stages.0.format']).toContain('what 4th place wins cannot go down from ₹750 to ₹0')
  expect((await amend(cup, { stages, prizePool: [third, { rank: 4, amount: 75_000 }] })).status).toBe(200)
  expect((await amend(cup, { stages: knockout() })).message).toContain('from ₹1,500 to ₹1,125')
})

test('more slots that spread a prize over more teams are told with the new amount', async () => {
  const cup = await published(site, { slots: 6, stages: knockout(), prizePool: [{ rank: 5, amount: 40_000 }] })
  await addTeams(cup, ['A'])
  expect(await effectsOf(cup, { slots: 8 })).toContain('5th to 8th share a rank: ₹100 each')
})

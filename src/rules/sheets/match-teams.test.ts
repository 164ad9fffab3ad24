import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { foldName } from '../names.ts'
import { matchTeams } from './match-teams.ts'

const KNOWN = ['Thar Vipers', 'Thar Viper', 'Chai Clutch Esports', 'Squad 12', 'LOS'].map((name, index) => ({
  entryId: name,
  name,
  slot: index + 1,
}))
const team = (name, slot) => ({ key: foldName(name), name, slot })

test.each([
  ['a folded name, whatever the slot', team('ᴛʜᴀʀ vipers亗', 3), { entryId: 'Thar Vipers' }],
  ['a slot alone', { key: 'slot 3', name: 'Slot 3', slot: 3 }, { entryId: 'Chai Clutch Esports' }],
  ['a near miss in its slot', team('Thar Vipres', 1), { entryId: 'Thar Vipers' }],
  ['a near miss without a slot', team('Thar Vypers'), { suggestions: ['Thar Vipers', 'Thar Viper'] }],
  ['a shortened name', team('Chai Clutch', 5), { suggestions: ['Chai Clutch Esports'] }],
  ['another name in a slot', team('Kaveri Kings', 1), {}],
  ['another number', team('Squad 13', 4), {}],
])('%s', (_, given, expected) => {
  expect(matchTeams([given], KNOWN)).toEqual([{ key: given.key, suggestions: [], ...expected }])
})

test('a name comes before a slot, and a slot that two entries hold matches neither', () => {
  expect(matchTeams([team('LOZ', 5), team('LOS')], KNOWN).map(({ entryId }) => entryId)).toEqual([undefined, 'LOS'])
  const twins = KNOWN.slice(0, 2).map((entry) => ({ ...entry, slot: 1 }))
  expect(matchTeams([{ key: 'slot 1', name: 'Slot 1', slot: 1 }], twins)).toEqual([
    { key: 'slot 1', suggestions: ['Thar Vipers', 'Thar Viper'] },
  ])
})

test('no entry is matched twice, or offered once it is matched', () => {
  const teams = fc.array(fc.tuple(fc.stringMatching(/^[ab]{1,5}$/), fc.nat(3)))
  forAll(teams, teams, (given, entries) => {
    const known = entries.map(([name, slot], index) => ({ entryId: `e${index}`, name, slot }))
    const results = matchTeams(
      given.map(([name, slot]) => team(name, slot)),
      known,
    )
    const matched = results.flatMap(({ entryId }) => entryId ?? [])
    expect(new Set(matched).size).toBe(matched.length)
    expect(results.flatMap(({ suggestions }) => suggestions).filter((id) => matched.includes(id))).toEqual([])
  })
})

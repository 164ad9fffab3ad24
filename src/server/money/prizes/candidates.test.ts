import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { addTeams, draw, namesOf, playMatch, published } from '#testing/story.ts'

const site = siteForFile()

test('a search finds a winner for an award among more teams than the list holds', async () => {
  const cup = await published(site, { slots: 112, prizePool: [{ rank: 'mvp', amount: 5000 }] })
  const entries = await addTeams(
    cup,
    Array.from({ length: 112 }, (_, index) => `Squad ${100 + index}`),
  )
  for (const group of await draw(cup)) await playMatch(cup, group)
  const awards = (query) => cup.host.call('GET /tournaments/:id/awards', { ...cup, query })
  const { mvpCandidates, moreCandidates } = await awards({})
  expect([mvpCandidates.length, moreCandidates]).toEqual([100, true])
  const { name } = entries.find((entry) => !namesOf(mvpCandidates).includes(entry.name))
  expect(namesOf((await awards({ search: name.toLowerCase() })).mvpCandidates)).toEqual([name])
})

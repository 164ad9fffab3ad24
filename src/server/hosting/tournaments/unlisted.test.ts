import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { addTeams, enterTeam, entryOf, namesOf, operator, play, published, team } from '#testing/story.ts'

const site = siteForFile()

const pageOf = async ({ slug }) => (await fetch(`${site.url}/t/${slug}`)).text()

test('an unlisted tournament is found by its link, its staff and its entrants, and nowhere else', async () => {
  const hidden = await published(site, { name: 'Hidden Cup', mode: 'duo', unlisted: true })
  const { host, organizationId } = hidden
  const visitor = site.visitor()
  expect(await visitor.call('GET /featured-tournament')).toBeNull()
  expect((await (await operator(site)).try('PUT /operator/featured/:id', hidden)).code).toBe('unlisted_not_featured')

  const open = await published(site, { name: 'Open Cup', mode: 'duo' }, host)
  const found = async (person, query) =>
    namesOf((await person.call('GET /admin/getTournamentMatches', { query })).matches).sort()
  for (const query of [{}, { search: 'cup' }, { organizationId }])
    expect(await found(visitor, query)).toEqual(['Open Cup'])
  expect(await found(host, { organizationId })).toEqual(['Hidden Cup', 'Open Cup'])

  expect(await pageOf(hidden)).toMatch(/Hidden Cup.*<meta name="robots" content="noindex">/s)
  expect(await pageOf(open)).not.toContain('noindex')

  const duo = await team(site, 2)
  for (const cup of [open, hidden]) {
    await enterTeam(cup, duo)
    await addTeams(cup, ['Guests'])
    await play(cup, [duo.teamName, 'Guests'])
  }
  expect((await entryOf(duo.leader)).tournament.name).toBe('Hidden Cup')
  const pages = [
    await visitor.call('GET /teams/:teamId', { params: { teamId: duo._id } }),
    await visitor.call('GET /players/:assembleId', { params: duo.leader }),
  ]
  for (const { career } of pages) {
    expect(career).toMatchObject({ games: [{ tournaments: 1 }], latest: [{ tournament: { name: 'Open Cup' } }] })
  }
})

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { describe, expect } from 'vitest'
import { browserForFile, see, tableOn, test } from '#testing/browser.ts'
import { SAMPLES } from '#testing/machine.ts'
import { addMatch, addTeams, draw, postResult, published, standings } from '#testing/story.ts'

describe.skipIf(!SAMPLES)('real results', () => {
  const site = browserForFile()

  test('day 1 of a Free Fire league, posted match by match, gives its table on the public page', async () => {
    const lines = parse(readFileSync(join(SAMPLES, 'free-fire-day-1.csv')), { columns: true, cast: true })
    const expected = JSON.parse(readFileSync(join(SAMPLES, 'free-fire-day-1.expected.json'), 'utf8'))
    const cup = await published(site, { game: 'FREEFIRE', slots: 12 })
    const entries = await addTeams(cup, [...new Set(lines.map(({ Team }) => Team))])
    const [group] = await draw(cup)
    const page = await site.open(`/t/${cup.slug}`)

    for (const number of new Set(lines.map(({ Match }) => Match))) {
      const played = lines.filter(({ Match }) => Match === number)
      const rows = played.map(({ Team, Placement, Kills }) => ({
        entryId: entries.find(({ name }) => name === Team)._id,
        placement: Placement,
        kills: Kills,
      }))
      await postResult(cup, await addMatch(cup, group, site.inMinutes(40 * number - 300), played[0].Map), rows)
    }

    expect((await standings(site, cup)).rows).toMatchObject(expected)
    const columns = ['rank', 'name', 'matches', 'wins', 'placementPoints', 'kills', 'total']
    await expect.poll(() => tableOn(page)).toEqual(expected.map((row) => columns.map((column) => row[column])))
    await see(page.getByRole('row', { name: 'LOOPS' }), 'Ahead on last match')
    await see(page.getByRole('row', { name: 'INTZ' }), 'Ahead on kills')
  })
})

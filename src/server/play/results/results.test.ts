import { expect, test } from 'vitest'
import { watch } from '#testing/client.ts'
import { siteForFile } from '#testing/site.ts'
import { addMatch, draw, finishing, postResult, published, standings, underWay } from '#testing/story.ts'

const site = siteForFile()
const totals = async (cup, query) =>
  (await standings(site, cup, query)).rows.map(({ name, total }) => `${name} ${total}`)

test('a result makes the tournament live, tells its viewers and is in the next read', async () => {
  const { cup, entries, match } = await underWay(site)
  const other = await underWay(site)
  const viewer = await watch(site.url, cup._id)
  const otherViewer = await watch(site.url, other.cup._id)
  expect(await totals(cup)).toEqual(['A 0', 'B 0', 'C 0', 'D 0'])

  expect((await postResult(cup, match, finishing(entries.slice(0, 3), [1, 9]))).data).toMatchObject({
    revision: 1,
    rows: { length: 3 },
  })
  expect((await standings(site, cup)).rows).toMatchObject([
    {
      rank: 1,
      entryId: entries[1]._id,
      name: 'B',
      matches: 1,
      wins: 0,
      placementPoints: 6,
      kills: 9,
      killPoints: 9,
      adjustment: 0,
      total: 15,
    },
    { rank: 2, name: 'A', wins: 1, total: 11 },
    { rank: 3, name: 'C', total: 5 },
    { rank: 4, name: 'D', matches: 0 },
  ])
  expect((await cup.host.call('GET /tournaments/:id', cup)).status).toBe('live')
  await expect.poll(viewer.names).toEqual(['schedule', 'standings'])
  expect(otherViewer.names()).toEqual([])
})

test('a correction replaces the result, and undoing it gives the earlier table exactly', async () => {
  const { cup, entries, match } = await underWay(site)
  await postResult(cup, match, finishing(entries))
  const before = await standings(site, cup)
  await postResult(cup, match, finishing(entries.toReversed().slice(0, 2)))
  expect(await totals(cup)).toEqual(['D 10', 'C 6', 'A 0', 'B 0'])
  expect((await postResult(cup, match, finishing(entries))).data.revision).toBe(3)
  expect(await standings(site, cup)).toEqual(before)
})

test('a bad result is refused with each row at fault, and the earlier one stands', async () => {
  const { cup, entries, match } = await underWay(site)
  const other = await underWay(site)
  await postResult(cup, match, finishing(entries))
  const [a, b, c, d] = entries.map(({ _id }) => _id)
  const { status, message, fields } = await postResult(cup, match, [
    { entryId: d, placement: 1, kills: 'four' },
    { entryId: b, placement: 1, kills: -2 },
    { entryId: d, placement: 3, kills: 1.5 },
    { entryId: other.entries[0]._id, placement: 4, kills: 0 },
    { entryId: a, placement: 17, kills: 0 },
    { entryId: c, placement: 6 },
  ])
  expect(status).toBe(400)
  expect(message).toContain('Row 2: Place 1 is given twice (also D, row 1)')
  expect(message).toContain('Row 3: D is listed twice')
  expect(Object.keys(fields).map((field) => field.slice('rows.'.length))).toEqual([
    '0.kills',
    '1.placement',
    '1.kills',
    '2.entryId',
    '2.kills',
    '3.entryId',
    '4.placement',
    '5.kills',
  ])
  expect(await postResult(cup, match, [])).toMatchObject({ status: 400 })
  expect(await totals(cup)).toEqual(['A 10', 'B 6', 'C 5', 'D 4'])
})

test("one tournament's ids open nothing in another", async () => {
  const { cup } = await underWay(site)
  const other = await underWay(site)
  expect(await postResult(cup, other.match, finishing(other.entries))).toMatchObject({ status: 404 })
  for (const query of [
    { matchId: other.match._id },
    { groupId: other.groups[0]._id },
    { stageId: other.groups[0].stageId },
  ]) {
    await expect(standings(site, cup, query)).rejects.toThrow('404')
  }
})

test('the last match is the last one played, not the last one posted', async () => {
  const { cup, entries, groups, match: later } = await underWay(site, ['A', 'B'])
  await postResult(cup, later, finishing(entries.toReversed()))
  const earlier = await addMatch(cup, groups[0], site.inMinutes(-60))
  await postResult(cup, earlier, finishing(entries))
  expect((await standings(site, cup)).rows).toMatchObject([
    { name: 'B', tieBreak: 'lastMatch', movement: 1 },
    { name: 'A', tieBreak: null, movement: -1 },
  ])
  expect(await totals(cup, { matchId: earlier._id })).toEqual(['A 10', 'B 6'])
})

test('an unchanged table answers 304, and a changed one does not', async () => {
  const { cup, entries, match } = await underWay(site)
  const read = (etag = '') =>
    site.visitor().try('GET /tournaments/:id/standings', { ...cup, headers: { 'if-none-match': etag } })
  const etag = (await read()).headers.get('etag')
  expect((await read(etag)).status).toBe(304)
  await postResult(cup, match, finishing(entries))
  expect((await read(etag)).status).toBe(200)
})

test('a long table comes 100 rows at a time, and an undrawn one is empty', async () => {
  const { cup } = await underWay(
    site,
    Array.from({ length: 130 }, (_, index) => `Team ${index}`),
    { slots: 130 },
  )
  const first = await standings(site, cup)
  const second = await standings(site, cup, { cursor: first.nextCursor })
  expect([
    first.rows.length,
    second.nextCursor,
    new Set([...first.rows, ...second.rows].map(({ name }) => name)).size,
  ]).toEqual([100, null, 130])
  expect(await standings(site, await published(site))).toMatchObject({ rows: [], nextCursor: null })
})

test('a tournament ends only when every result is in, and then they are final', async () => {
  const { cup, entries, match } = await underWay(site)
  const complete = () => cup.host.try('POST /tournaments/:id/complete', cup)
  expect(await complete()).toMatchObject({ status: 409, code: 'stage_unfinished' })
  await postResult(cup, match, finishing(entries))
  expect((await complete()).data.status).toBe('completed')
  expect(await postResult(cup, match, finishing(entries.toReversed()))).toMatchObject({ code: 'tournament_over' })
  expect((await totals(cup))[0]).toBe('A 10')
})

test('a withdrawn result leaves the table, and its match is unplayed again', async () => {
  const { cup, entries, groups, match } = await underWay(site)
  const wrong = await addMatch(cup, groups[0], site.inMinutes(30))
  const params = { id: wrong._id }
  await postResult(cup, match, finishing(entries))
  const before = await standings(site, cup)
  await postResult(cup, wrong, finishing(entries.toReversed()))
  expect(await standings(site, cup)).not.toEqual(before)

  const withdraw = () => cup.host.call('DELETE /matches/:id/result', { params })
  expect([await withdraw(), await withdraw()]).toMatchObject(Array(2).fill({ revision: 2, rows: [] }))
  expect(await standings(site, cup)).toEqual(before)
  expect(await cup.host.try('POST /tournaments/:id/complete', cup)).toMatchObject({ code: 'stage_unfinished' })
  await cup.host.call('DELETE /matches/:id', { params })
  expect((await cup.host.call('POST /tournaments/:id/complete', cup)).status).toBe('completed')
})

test('a result that teams advanced on cannot be withdrawn', async () => {
  const stages = [{ name: 'Qualifier', advancePerGroup: 2 }, { name: 'Final' }]
  const { cup, entries, match } = await underWay(site, undefined, { stages })
  await postResult(cup, match, finishing(entries))
  await draw(cup)
  const answer = await cup.host.try('DELETE /matches/:id/result', { params: { id: match._id } })
  expect(answer).toMatchObject({ status: 409, code: 'stage_closed' })
})

test('a search of the table keeps the ranks, and finds a decorated name by its letters', async () => {
  const { cup, entries, match } = await underWay(site, ['A', '꧁Ƭ҉σxιc亗꧂', 'C'])
  await postResult(cup, match, finishing(entries))
  expect(await standings(site, cup, { search: 'toxic' })).toMatchObject({ total: 1, rows: [{ rank: 2 }] })
  expect((await standings(site, cup)).total).toBe(3)
})

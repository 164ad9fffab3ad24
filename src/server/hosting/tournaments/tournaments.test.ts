import { expect, test } from 'vitest'
import { anotherSite, siteForFile } from '#testing/site.ts'
import {
  addMatch,
  addTeams,
  draw,
  enterSolo,
  finishing,
  organizer,
  player,
  postResult,
  published,
  refresh,
  schedule,
  tournamentDetails,
  underWay,
} from '#testing/story.ts'

const site = siteForFile()
const LIST = 'GET /admin/getTournamentMatches'
const create = (host, changes) =>
  host.try('POST /admin/createTournament', { body: tournamentDetails(site, host, changes) })

test('a draft is seen by its staff only, can be edited, and is fixed once published', async () => {
  const host = await organizer(site)
  const rival = await organizer(site)
  const { data: draft } = await create(host)
  const params = { id: draft._id }
  const query = { organizationId: host.organizationId }
  const edit = (slots) => host.try('PUT /tournaments/:id', { params, body: tournamentDetails(site, host, { slots }) })

  expect(draft).toMatchObject({
    status: 'draft',
    slotsTaken: 0,
    scoring: 'bgmi',
    lobbySize: 16,
    stages: [{ name: 'Main event' }],
  })
  expect([(await host.call(LIST, { query })).total, (await rival.call(LIST, { query })).total]).toEqual([1, 0])
  for (const name of ['GET /tournaments/:id', 'GET /tournaments/:id/entries', 'GET /tournaments/:id/standings']) {
    expect(await rival.try(name, { params })).toMatchObject({ status: 404 })
  }

  await edit(32)
  await host.call('POST /tournaments/:id/publish', { params })
  expect(await edit(8)).toMatchObject({ status: 409, code: 'already_published' })
  expect(await site.visitor().call('GET /tournaments/:id', { params: { id: draft.slug } })).toMatchObject({
    status: 'registration',
    slots: 32,
  })
})

test("another organization's staff can change nothing", async () => {
  const { cup, groups, match, entries } = await underWay(site)
  const rival = await organizer(site)
  const details = tournamentDetails(site, cup.host)
  const body = {
    ...details,
    tournamentId: cup._id,
    matchId: match._id,
    rows: finishing(entries),
    teams: [{ name: 'X' }],
    map: 'Livik',
    startsAt: site.inMinutes(5),
    roomId: '1',
    password: '2',
  }
  const calls = {
    [cup._id]: [
      'POST /admin/createTournament',
      'PUT /tournaments/:id',
      'POST /tournaments/:id/publish',
      'POST /tournaments/:id/entries',
      'POST /admin/createGroup',
      'POST /admin/postTResult',
      'POST /tournaments/:id/complete',
    ],
    [groups[0]._id]: ['POST /groups/:id/matches'],
    [match._id]: ['PUT /matches/:id', 'PUT /matches/:id/room', 'DELETE /matches/:id', 'DELETE /matches/:id/result'],
    [entries[0]._id]: ['DELETE /entries/:id'],
  }
  for (const [id, names] of Object.entries(calls)) {
    for (const name of names) {
      const statuses = [
        (await rival.try(name, { params: { id }, body })).status,
        (await site.visitor().try(name, { params: { id }, body })).status,
      ]
      expect([name, ...statuses]).toEqual([name, 403, 401])
    }
  }
})

test('the clock and the organizer move the status, and the list agrees at each step', async () => {
  const cup = await published(site, schedule(site, { opens: 10, closes: 20, starts: 40 }))
  async function expectStatus(status, minutesLater = 0) {
    site.wait({ minutes: minutesLater })
    await refresh(cup.host)
    const { matches } = await site.visitor().call(LIST, { query: { status, organizationId: cup.organizationId } })
    expect(matches).toMatchObject([{ _id: cup._id, status }])
  }
  await expectStatus('upcoming')
  await expectStatus('registration', 11)
  await expectStatus('closed', 10)
  const entries = await addTeams(cup, ['A', 'B'])
  const [group] = await draw(cup)
  await expectStatus('closed')
  await expectStatus('live', 20)
  await postResult(cup, await addMatch(cup, group), finishing(entries))
  await cup.host.call('POST /tournaments/:id/complete', cup)
  await expectStatus('completed')
})

test("dates are read in the tournament's zone, and given back as they came", async () => {
  const host = await organizer(site)
  const when = { scheduledDate: '2099-07-01', scheduledTime: '00:15' }
  expect((await create(host, when)).data).toMatchObject({ ...when, startsAt: '2099-06-30T18:45:00.000Z' })
  expect((await create(host, { ...when, timeZone: 'Asia/Dubai' })).data).toMatchObject({
    ...when,
    startsAt: '2099-06-30T20:15:00.000Z',
  })
})

test("scoring follows the game, or the organizer's own points", async () => {
  const host = await organizer(site)
  expect((await create(host, { game: 'FREEFIRE' })).data).toMatchObject({
    scoring: 'freefire',
    lobbySize: 12,
    tieBreaks: ['wins', 'kills', 'lastMatch'],
  })
  const { data } = await create(host, {
    placementPoint: [
      { rank: 3, point: 5 },
      { rank: 1, point: 20 },
    ],
    killPoints: 2,
  })
  expect([data.scoring, data.killPoints, data.placementPoint.map(({ point }) => point)]).toEqual([null, 2, [20, 0, 5]])
})

test('each tournament gets an address of its own, whatever its name', async () => {
  const host = await organizer(site)
  const slugs = []
  for (const name of ['टीम शक्ति', '🇮🇳 🅢🅞🅤🅛 Cup🇮🇳', 'Diwali Cup', 'Diwali Cup', '亗亗亗', host.id])
    slugs.push((await create(host, { name })).data.slug)
  expect(slugs).toEqual([
    'tim-shakti',
    'soul-cup',
    'diwali-cup',
    ...[/^diwali-cup-\w{6}$/, /^\w{6}$/, /^.{36}-\w{6}$/].map((pattern) => expect.stringMatching(pattern)),
  ])
})

test('a listed tournament has its dates, prizes, streams and points, but not its long texts', async () => {
  const given = {
    ...schedule(site),
    prizePool: [{ rank: 'mvp', amount: 50_000 }],
    streamingPlatform: ['YouTube'],
    streamingUrls: ['https://example.com/live'],
    placementPoint: [{ rank: 1, point: 12 }],
    killPoints: 2,
    wildCardEntryStatus: false,
  }
  const { organizationId } = await published(site, { ...given, overview: 'A long story' })
  const { matches } = await site.visitor().call(LIST, { query: { organizationId } })
  expect(matches).toMatchObject([given])
  expect(matches[0]).not.toHaveProperty('overview')
})

test("a wild card can be asked for in the specification's spelling", async () => {
  const stages = [{ name: 'Qualifier', advancePerGroup: 4 }, { name: 'Knockout' }]
  const cup = await published(site, { mode: 'solo', stages, wildCardSlots: 1, wildCardFee: 500, wildCardStage: 2 })
  expect((await enterSolo(cup, await player(site), { wildcard: true })).data).toMatchObject({ amount: 500 })
})

test('the list is filtered and paged', async () => {
  const host = await organizer(site)
  for (const game of ['CODM', 'CODM', 'BGMI', 'CODM']) await create(host, { game })
  const query = { organizationId: host.organizationId, game: 'CODM', limit: 2 }
  const first = await host.call(LIST, { query })
  const second = await host.call(LIST, { query: { ...query, cursor: first.nextCursor } })
  expect([
    first.total,
    new Set([...first.matches, ...second.matches].map(({ _id }) => _id)).size,
    second.nextCursor,
  ]).toEqual([3, 3, null])
})

test.each([
  [{ slots: 0 }, 'slots'],
  [{ entryFee: 49.5 }, 'entryFee'],
  [{ entryFee: 50 }, 'entryFee'],
  [{ entryFee: 9900, listPrice: 9900 }, 'listPrice'],
  [{ game: 'CHESS' }, 'game'],
  [{ scheduledDate: '2027-02-30' }, 'scheduledDate'],
  [{ scheduledDate: '2001-01-01' }, 'scheduledDate'],
  [{ registrationEndDate: '2001-01-01' }, 'registrationEndDate'],
  [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
  [{ lobbySize: 26 }, 'lobbySize'],
  [{ streamingUrls: ['javascript:alert(1)'] }, 'streamingUrls.0'],
  [{ prizePool: [{ rank: 1, amount: 500 }], totalPrizepool: 900 }, 'totalPrizepool'],
  [{ totalPrizepool: 900 }, 'totalPrizepool'],
  [{ refundPercent: 101 }, 'refundPercent'],
  [{ prizePool: [{ rank: { toString: 1 }, amount: 500 }] }, 'prizePool.0.rank'],
  [{ stages: [{ name: 'Qualifier' }, { name: 'Knockout' }] }, 'stages.0.advancePerGroup'],
  [{ slots: 20, stages: [{ name: 'Qualifier', advancePerGroup: 10 }, { name: 'Final' }] }, 'stages.0.advancePerGroup'],
  [
    {
      slots: 32,
      stages: [{ name: 'Open', advancePerGroup: 4 }, { name: 'Semi', advancePerGroup: 8 }, { name: 'Final' }],
    },
    'stages.1.advancePerGroup',
  ],
])('%j is refused at %s', async (changes, field) => {
  const { status, fields } = await create(await organizer(site), changes)
  expect([status, Object.keys(fields)]).toEqual([400, [field]])
})

test('a fault in a text does not hide faults between other fields', async () => {
  const { fields } = await create(await organizer(site), { streamingUrls: ['youtube'], entryFee: 9900, listPrice: 100 })
  expect(Object.keys(fields).sort()).toEqual(['listPrice', 'streamingUrls.0'])
})

test('the list is searched by the words of a name or a host, and filtered by fee', async () => {
  const free = await published(site, { name: 'Zephyr 100% Open' })
  const paid = await published(site, { name: 'Zephyr Duel', entryFee: 100 })
  const found = async (query) =>
    (await site.visitor().call('GET /admin/getTournamentMatches', { query })).matches.map(({ name }) => name).sort()

  expect(await found({ search: 'zephyr' })).toEqual([free.name, paid.name])
  expect(await found({ search: 'open  ZEPH' })).toEqual([free.name])
  expect(await found({ search: `zephyr ${paid.organizationName}` })).toEqual([paid.name])
  expect(await found({ search: '%' })).toEqual([free.name])
  expect([await found({ search: 'zephyr', fee: 'free' }), await found({ search: 'zephyr', fee: 'paid' })]).toEqual([
    [free.name],
    [paid.name],
  ])
  expect(await found({ kind: 'scrim' })).toEqual([])
})

test('the featured tournament is the one that the operator chose, or else the next to start', async () => {
  const fresh = await anotherSite()
  const featured = async () => (await fresh.visitor().call('GET /featured-tournament'))?._id
  expect(await featured()).toBeUndefined()

  const later = await published(fresh)
  const sooner = await published(fresh, schedule(fresh, { closes: 30, starts: 60 }))
  expect(await featured()).toBe(sooner._id)
  await fresh.sql('update tournaments set featured_at = now() where id = $1', [later._id])
  expect(await featured()).toBe(later._id)
})

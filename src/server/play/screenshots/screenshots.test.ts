import { expect, onTestFinished, test, vi } from 'vitest'
import { sumOfKills } from '#rules/results.ts'
import { blank, imageAt, upload } from '#testing/images.ts'
import { giveLobby, scheduledLobbies } from '#testing/lobbies.ts'
import { drawPages } from '#testing/result-screens/draw.ts'
import { lobbyOf } from '#testing/result-screens/lobby.ts'
import { inventMatch } from '#testing/result-screens/matches.ts'
import { anotherSite, siteForFile } from '#testing/site.ts'
import { about, addMatch, finishing, PASSWORD, postResult, signUp, staffMember, underWay } from '#testing/story.ts'

const site = siteForFile()

const teams = inventMatch('one page', 5)
const pageOf = async (finishers) => (await drawPages(finishers, { layout: 'bgmiPhone' }))[0]
const plainPicture = (width = 900) => blank(width, 400).png().toBuffer()

async function addPage(person, match, picture) {
  const { data } = await upload(person, 'POST /matches/:id/screenshots', picture, about(match))
  return data.url
}

function askReading(person, match, urls) {
  const pages = urls.map((url) => url.split('/').at(-1)).join()
  return person.call('GET /matches/:id/reading', { ...about(match), query: { pages } })
}

async function readingOf(person, match, urls) {
  await expect.poll(async () => (await askReading(person, match, urls)).waiting, { timeout: 100_000 }).toBe(0)
  return askReading(person, match, urls)
}

test('pages are read in their turn and matched to line-ups, and once posted they are the evidence and name the MVP', async () => {
  const { cup, match, idOf } = await lobbyOf(site, teams)
  const referee = await staffMember(site, cup.host)
  const urls = [await addPage(referee, match, await pageOf(teams)), await addPage(referee, match, await plainPicture())]
  expect(await askReading(referee, match, urls.slice(1))).toMatchObject({ waiting: 1, rows: [] })

  const { rows, notices } = await readingOf(referee, match, urls)
  expect(notices).toEqual(['Picture 2 shows no result screen that can be read, and was passed over.'])
  expect(rows).toMatchObject(
    teams.map((team, index) => ({
      placement: index + 1,
      entryId: idOf(team),
      kills: sumOfKills(team.players),
      players: team.players,
      teamDoubt: null,
      crops: [expect.stringMatching(/^data:image\/webp;base64,/)],
    })),
  )
  expect((await site.visitor().call('GET /matches/:id/result', about(match))).rows).toEqual([])

  await postResult(cup, match, rows, { evidenceUrls: urls }, referee)
  const [mvp] = await site.visitor().call('GET /stages/:id/players', about(cup.stages[0]))
  expect(mvp).toMatchObject(teams.flatMap(({ players }) => players).toSorted((a, b) => b.kills - a.kills)[0])

  await referee.call('DELETE /user', { body: { currentPassword: PASSWORD } })
  site.wait({ minutes: 8 * 24 * 60 })
  await site.runDueWork()
  expect(await site.sql('select hash from page_readings')).toEqual([])
  const result = await site.visitor().call('GET /matches/:id/result', about(match))
  expect(result).toMatchObject({ evidenceUrl: urls[0], evidenceUrls: urls })
  expect(await imageAt(site, urls[1])).toMatchObject({ width: 900 })
})

test('without line-ups no team is guessed, and the next match remembers what the referee picked', async () => {
  const { cup, group, match, idOf } = await lobbyOf(site, teams, { lineups: false })
  const first = await readingOf(cup.host, match, [await addPage(cup.host, match, await pageOf(teams))])
  expect(first.rows.map(({ entryId }) => entryId)).toEqual(teams.map(() => null))
  const picked = first.rows.map((row, index) => ({ ...row, entryId: idOf(teams[index]) }))
  expect(await postResult(cup, match, picked)).toMatchObject({ status: 200 })

  const next = await addMatch(cup, group)
  const second = await readingOf(cup.host, next, [await addPage(cup.host, next, await pageOf(teams.toReversed()))])
  expect(second.rows).toMatchObject(teams.toReversed().map((team) => ({ entryId: idOf(team), teamDoubt: null })))
})

test('a page that finds too little memory says so, and is read when it is added again', async () => {
  const { cup, match } = await underWay(site)
  const picture = await plainPicture(901)
  const cap = vi.spyOn(process, 'constrainedMemory').mockImplementation(() => process.memoryUsage.rss() + 100e6)
  onTestFinished(() => cap.mockRestore())
  const starved = await readingOf(cup.host, match, [await addPage(cup.host, match, picture)])
  expect(starved.notices).toEqual(['The server had too little memory free to read picture 1.'])
  cap.mockRestore()
  const again = await readingOf(cup.host, match, [await addPage(cup.host, match, picture)])
  expect(again.notices).toEqual(['Picture 1 shows no result screen that can be read, and was passed over.'])
})

test("another game's pages are evidence alone, and what is no picture is refused", async () => {
  const { cup, match } = await underWay(site, ['A', 'B'], { game: 'CODM' })
  const url = await addPage(cup.host, match, await plainPicture(902))
  expect(await askReading(cup.host, match, [url])).toEqual({
    waiting: 0,
    ahead: 0,
    rows: [],
    notices: [],
    missingPlaces: [],
  })
  const refused = await upload(cup.host, 'POST /matches/:id/screenshots', 'Team,Kills', about(match))
  expect(refused.code).toBe('unreadable_image')
  await expect(askReading(cup.host, match, Array(17).fill(url))).rejects.toThrow('up to 16 hashes')
})

test('shared pictures are offered the matches that have begun, have no result and are within reach', async () => {
  const { cup, groups, referees, matches } = await scheduledLobbies(site, 2, 1, { startsAt: site.inMinutes(-10) })
  await giveLobby(cup, groups[1], referees[0])
  const awaitedBy = async (person) => (await person.call('GET /awaited-results')).map(({ matchId }) => matchId)
  const [first, second] = matches
  expect(await awaitedBy(cup.host)).toEqual([first._id, second._id])
  expect(await awaitedBy(referees[0])).toEqual([second._id])
  expect(await awaitedBy(await signUp(site))).toEqual([])
  await postResult(cup, first, finishing(groups[0].entries))
  expect(await awaitedBy(cup.host)).toEqual([second._id])
})

test("a visitor's page is read and not kept, within a limit for their address", async () => {
  const limited = await anotherSite({ RATE_LIMIT_IP_PER_MINUTE: '1000' })
  const read = (picture) => upload(limited.visitor(), 'POST /points-table/screenshot', picture)
  const { data } = await read(await pageOf(teams))
  expect(data.cards.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5])
  expect((await read(await plainPicture())).code).toBe('no_result_screen')
  expect(await limited.sql('select hash from images')).toEqual([])
  for (let sent = 2; sent < 60; sent++) await read('No picture')
  expect((await read('No picture')).code).toBe('too_many_requests')
})

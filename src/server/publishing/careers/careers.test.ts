import sharp from 'sharp'
import { expect, test } from 'vitest'
import { removePlacements } from '#play/placements/index.ts'
import { teamCard } from '#rules/cards.ts'
import { readIncompleteNames } from '#rules/incomplete-names.ts'
import { inEnglish } from '#rules/reader.ts'
import { blank, upload } from '#testing/images.ts'
import { queriesDuring } from '#testing/queries.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  cancel,
  complete,
  draw,
  enterTeam,
  finishing,
  play,
  postResult,
  published,
  signUp,
  standings,
  team,
  updateDetails,
} from '#testing/story.ts'

const site = siteForFile()

const pageOf = (person, viewer = site.visitor()) => viewer.try('GET /players/:assembleId', { params: person })
const teamPageOf = ({ _id: teamId }) => site.visitor().call('GET /teams/:teamId', { params: { teamId } })
const cardOf = ({ assembleId }, query = '', headers = {}) =>
  fetch(`${site.url}/api/v1/players/${assembleId}/card.png${query}`, { headers })
const htmlAt = async (path) => (await fetch(site.url + path)).text()

test('a career adds up the results of those who started, and follows a correction', async () => {
  const squad = await team(site, 3)
  const cups = [await published(site, { mode: 'duo', substitutes: 1 }), await published(site, { mode: 'duo' })]
  const [leader, mate, substitute] = squad.members
  const us = squad.teamName
  for (const cup of cups) await addTeams(cup, ['Rival'])
  await enterTeam(cups[0], squad, [leader, mate, substitute])
  await enterTeam(cups[1], squad, [leader, substitute])
  await play(cups[0], [us, 'Rival'], [us, 'Rival'], ['Rival', us])
  await complete(cups[0])
  const group = await play(cups[1], ['Rival', us])
  const careerOf = async (person) => (await pageOf(person)).data.career

  expect(await careerOf(leader)).toMatchObject({
    games: [{ game: 'BGMI', tournaments: 2, matches: 4, wins: 2, kills: 10 }],
    latest: [
      { tournament: { _id: cups[1]._id, status: 'live' }, rank: 2, outOf: 2, points: 6, group: null },
      { tournament: { _id: cups[0]._id, status: 'completed' }, rank: 1, outOf: 2, points: 36, playedAs: us },
    ],
  })
  expect((await teamPageOf(squad)).career).toEqual(await careerOf(leader))
  // Two tournaments cost as many queries as one, once their tables are kept.
  expect(await queriesDuring(() => careerOf(leader))).toBe(await queriesDuring(() => careerOf(mate)))
  expect((await careerOf(mate)).games).toMatchObject([{ tournaments: 1, matches: 3, wins: 2 }])
  expect((await careerOf(substitute)).games).toMatchObject([{ tournaments: 1, matches: 1, wins: 0 }])

  const [match] = await leader.call('GET /groups/:id/matches', { params: { id: group._id } })
  await cups[1].host.call('DELETE /matches/:id/result', { params: { id: match._id } })
  expect(await careerOf(substitute)).toEqual({ games: [], latest: [] })
})

test('a title counts once the tournament is finished, even without a match won', async () => {
  const champions = await team(site, 2)
  const rivals = await team(site, 2)
  const cup = await published(site, { mode: 'duo' })
  for (const squad of [champions, rivals]) await enterTeam(cup, squad)
  const [group] = await draw(cup)
  const entryOf = ({ teamName }) => group.entries.find(({ name }) => name === teamName)
  await postResult(cup, await addMatch(cup, group), finishing([rivals, champions].map(entryOf), [0, 5]))
  const earnedBy = async (squad) => teamCard(await teamPageOf(squad), inEnglish).earned.map((fact) => fact.join(' '))
  expect(await earnedBy(champions)).toEqual(['Match 1', 'Event 1'])

  await complete(cup)
  expect(await earnedBy(champions)).toEqual(['Title 1', 'Match 1', 'Event 1'])
  expect(await earnedBy(rivals)).toEqual(['Win 1', 'Match 1', 'Event 1'])
  expect((await pageOf(champions.leader)).data.career.games).toMatchObject([{ titles: 1, wins: 0 }])
})

test('a title goes with a reopening, follows the correction, and is gone with a cancellation', async () => {
  const squads = [await team(site, 2), await team(site, 2)]
  const cup = await published(site, { mode: 'duo' })
  for (const squad of squads) await enterTeam(cup, squad)
  const [group] = await draw(cup)
  const entries = squads.map(({ teamName }) => group.entries.find(({ name }) => name === teamName))
  const match = await addMatch(cup, group)
  const titles = () => Promise.all(squads.map(async (squad) => (await teamPageOf(squad)).career.games[0]?.titles ?? 0))
  const reopen = () => cup.host.call('POST /tournaments/:id/reopening', about(cup, { reason: 'A result was wrong' }))
  await postResult(cup, match, finishing(entries))
  await complete(cup)
  expect(await titles()).toEqual([1, 0])

  await reopen()
  expect(await titles()).toEqual([0, 0])
  await postResult(cup, match, finishing(entries.toReversed()))
  await complete(cup)
  expect(await titles()).toEqual([0, 1])
  // As an earlier release left it.
  await removePlacements(site.ctx.db, cup._id)
  expect(await titles()).toEqual([0, 1])

  await reopen()
  expect((await cancel(cup)).status).toBe(200)
  expect(await titles()).toEqual([0, 0])
})

test('a card costs as many queries with three titles as with one', async () => {
  const squad = await team(site, 2)
  async function win() {
    const cup = await published(site, { mode: 'duo' })
    await enterTeam(cup, squad)
    await addTeams(cup, ['Rival'])
    await play(cup, [squad.teamName, 'Rival'])
    await complete(cup)
  }
  const queriesOfCard = () => queriesDuring(() => cardOf(squad.leader))
  await win()
  const withOne = await queriesOfCard()
  await win()
  await win()
  expect(await queriesOfCard()).toBe(withOne)
})

test('a result is told from the last stage that was played, with the rank of its table', async () => {
  const stages = [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }]
  const cup = await published(site, { mode: 'duo', slots: 4, lobbySize: 2, stages })
  const squad = await team(site, 2)
  await Promise.all([enterTeam(cup, squad), addTeams(cup, ['A', 'B', 'C'])])
  const latest = async () => (await teamPageOf(squad)).career.latest
  const usFirst = (entries) => entries.toSorted((a, b) => (b.name === squad.teamName) - (a.name === squad.teamName))
  for (const group of await draw(cup))
    await postResult(cup, await addMatch(cup, group), finishing(usFirst(group.entries)))
  const [final] = await draw(cup)
  expect(await latest()).toMatchObject([{ stage: 'Qualifier', group: expect.stringMatching(/^Group 0[12]$/), rank: 1 }])

  await postResult(cup, await addMatch(cup, final), finishing(usFirst(final.entries).reverse()))
  const row = (await standings(site, cup)).rows[1]
  expect(await latest()).toMatchObject([
    { stage: 'Final', group: null, playedAs: row.name, rank: row.rank, points: row.total },
  ])
})

test("a hidden page is gone for all but its owner: page, card, preview and the name on the team's page", async () => {
  const squad = await team(site, 2)
  const [leader, shy] = squad.members
  expect(await htmlAt(`/p/${shy.assembleId.toLowerCase()}`)).toContain(shy.username)
  await updateDetails(shy, { pageHidden: true })

  const answers = [await pageOf(shy), await pageOf(shy, leader), await cardOf(shy), await pageOf(shy, shy)]
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 200])
  expect(await htmlAt(`/p/${shy.assembleId}`)).not.toContain('og:')
  expect((await teamPageOf(squad)).players[1]).toEqual({
    role: 'starter',
    assembleId: null,
    username: null,
    avatarUrl: null,
  })
})

test('the card is a PNG that changes with what is on it, and is not sent again until it does', async () => {
  const person = await signUp(site, '꧁Ƭ҉σxιc亗꧂')
  const first = await cardOf(person)
  const unchanged = { 'if-none-match': first.headers.get('etag') }
  expect(await sharp(await first.arrayBuffer()).metadata()).toMatchObject({ format: 'png', width: 1000, height: 1400 })
  expect((await cardOf(person, '', unchanged)).status).toBe(304)

  await updateDetails(person, { cardTheme: 'WHITE', cardMode: 'light' })
  await upload(person, 'POST /image/addImage', await blank(50, 50).png().toBuffer())
  const second = await (await cardOf(person, '', unchanged)).arrayBuffer()
  const colourAt = async (left, top) => [
    ...(await sharp(second).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer()),
  ]
  expect(await colourAt(950, 1250)).toEqual([255, 255, 255])
  expect(await colourAt(215, 765)).toEqual([0, 128, 128].map((teal) => expect.closeTo(teal, -1)))
})

test("a link's preview is the card, and names stay text in it", async () => {
  const { leader, _id: teamId } = await team(site, 1)
  await leader.call('PUT /team/update-team-info', { query: { teamId }, body: { teamName: `"><b>$'亗` } })
  const { inviteLink } = await leader.call('PUT /teams/:teamId/link', { params: { teamId } })

  for (const path of [`/team/${teamId}`, `/join?code=${inviteLink.code}`, `/p/${leader.assembleId}`]) {
    const html = await htmlAt(path)
    const image = await fetch(/og:image" content="(.*?)"/.exec(html)[1])
    expect(await sharp(await image.arrayBuffer()).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 })
    expect([html.includes('<b>'), html.match(/<body/g).length]).toEqual([false, 1])
  }
  for (const path of ['/team/nonsense', '/join?code=%00', '/p/'])
    expect(await htmlAt(path)).toContain('<div id="root">')
})

test('a name with nothing to draw does not leave the card blank', async () => {
  const answer = await cardOf(await signUp(site, '亗亗亗'))
  expect(readIncompleteNames(answer.headers)).toEqual(['亗亗亗'])
  const png = await answer.arrayBuffer()
  const nameLine = await sharp(png).extract({ left: 60, top: 1000, width: 500, height: 100 }).toBuffer()
  expect((await sharp(nameLine).stats()).channels[0].max).toBe(0xf2)
})

test('a card is drawn and kept once for each language', async () => {
  const { leader } = await team(site, 1)
  const versionIn = async (language) => (await cardOf(leader, '', { 'accept-language': language })).headers.get('etag')
  const english = await versionIn('en')
  expect(await versionIn('hi')).not.toBe(english)
  expect(await versionIn('en')).toBe(english)
})

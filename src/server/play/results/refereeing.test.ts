import { expect, test } from 'vitest'
import { blank, imageAt, upload } from '#testing/images.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  complete,
  draw,
  enterSolo,
  enterTeam,
  finishing,
  mailAbout,
  newsOf,
  nextDraw,
  outcomes,
  overviewOf,
  payoutsOf,
  player,
  playMatch,
  postResult,
  published,
  refresh,
  staffMember,
  team,
  times,
  underWay,
  voidMatch,
} from '#testing/story.ts'

const site = siteForFile()
const screenshotBy = async (person) =>
  (
    await upload(person, 'POST /image/addTeamImage', await blank(900, 400).png().toBuffer(), {
      query: { use: 'screenshot' },
    })
  ).data.url
const dispute = (person, match, more = {}) =>
  person.try('POST /matches/:id/disputes', about(match, { text: 'I had 3 kills', ...more }))

test('of two referees who post at once, one is told of the conflict, as is one who would take the result away', async () => {
  const { cup, entries, match } = await underWay(site)
  const referees = await times(2, () => staffMember(site, cup.host))
  const posts = referees.map((referee, kills) =>
    postResult(cup, match, finishing(entries, [kills]), { revision: 0 }, referee),
  )
  expect(await outcomes(posts)).toEqual(['ok', 'result_conflict'])
  const withdraw = (revision) => cup.host.try('DELETE /matches/:id/result', { ...about(match), query: { revision } })
  expect(await outcomes([withdraw(0), voidMatch(cup, match, { revision: 0 })])).toEqual([
    'result_conflict',
    'result_conflict',
  ])
  expect((await withdraw(1)).data).toMatchObject({ revision: 2, rows: [] })
})

test('anyone can read each posting of a result, with its reason and its evidence', async () => {
  const { cup, entries, match } = await underWay(site, ['A', 'B'])
  const evidenceUrl = await screenshotBy(cup.host)
  await postResult(cup, match, finishing(entries), { evidenceUrl })
  await postResult(cup, match, finishing(entries.toReversed()), { reason: 'Misread' })
  await voidMatch(cup, match)
  expect(await site.visitor().call('GET /matches/:id/history', about(match))).toMatchObject([
    { revision: 3, rows: [], reason: 'The server crashed' },
    { revision: 2, rows: [{ name: 'B' }, { name: 'A' }], reason: 'Misread' },
    { revision: 1, rows: [{ name: 'A' }, { name: 'B' }], evidenceUrl },
  ])
  expect(await imageAt(site, evidenceUrl)).toMatchObject({ width: 900, height: 400 })
})

test("players' kills add up to their team's, and the MVP's prize goes to the player with most", async () => {
  const cup = await published(site, { mode: 'duo', prizePool: [{ rank: 'mvp', amount: 5000 }] })
  const duo = await team(site, 2)
  const [guests] = await addTeams(cup, ['Guests'])
  const own = (await enterTeam(cup, duo)).data
  const star = duo.members[1]
  const [group] = await draw(cup)
  const rowsWith = (name, kills) => [
    {
      entryId: guests._id,
      placement: 1,
      kills: 6,
      players: [
        { name: 'Ace', kills: 3 },
        { name: 'Bo', kills: 3 },
      ],
    },
    { entryId: own.entryId, placement: 2, kills: 4, players: [{ name, kills }] },
  ]
  const first = await addMatch(cup, group)
  const second = await addMatch(cup, group)
  expect(Object.keys((await postResult(cup, first, rowsWith(star.username, 3))).fields)).toEqual(['rows.1.kills'])
  await postResult(cup, first, rowsWith(star.username, 4))
  const { data: result } = await postResult(cup, second, rowsWith(star.username.toUpperCase(), 4))
  const players = await site.visitor().call('GET /stages/:id/players', about(cup.stages[0]))
  expect(players.map(({ name, kills }) => `${name} ${kills}`)).toEqual([`${star.username} 8`, 'Ace 6', 'Bo 6'])
  const { mvpCandidates, disputesCloseAt } = await cup.host.call('GET /tournaments/:id/awards', cup)
  expect([mvpCandidates[0].userId, disputesCloseAt]).toEqual([star.id, result.disputesCloseAt])
  await complete(cup)
  expect(await payoutsOf(cup)).toMatchObject([{ rank: 'mvp', gross: 5000, payeeId: star.id }])
})

test('a dispute is raised once, holds up advancing and prizes, and gets its answer', async () => {
  const cup = await published(site, {
    mode: 'solo',
    stages: [{ name: 'Qualifier', advancePerGroup: 2 }, { name: 'Final' }],
  })
  const [person, rival] = await times(2, () => player(site))
  const referee = await staffMember(site, cup.host)
  for (const entrant of [person, rival]) await enterSolo(cup, entrant)
  const match = await playMatch(cup, (await draw(cup))[0])
  const screenshotUrl = await screenshotBy(person)
  expect((await dispute(referee, match)).code).toBe('entrants_only')
  expect(await outcomes([1, 2].map(() => dispute(person, match, { screenshotUrl })))).toEqual([
    'already_disputed',
    'ok',
  ])
  const seenBy = async (reader) => (await reader.call('GET /tournaments/:id/disputes', cup)).disputes
  const [raised] = await seenBy(referee)
  expect([raised, await seenBy(person), await seenBy(rival)]).toMatchObject([
    { screenshotUrl, status: 'open' },
    [raised],
    [],
  ])
  expect((await newsOf(referee))[0]).toContain('disputes the result of Q01')
  expect([(await overviewOf(cup)).openDisputes, (await nextDraw(cup)).code]).toEqual([1, 'disputes_open'])

  const answer = () =>
    referee.try('PUT /disputes/:id/answer', about(raised, { status: 'dismissed', answer: 'It shows 2' }))
  expect(await outcomes([answer(), answer()])).toEqual(['already_answered', 'ok'])
  expect((await mailAbout(site, person.email, 'is dismissed')).text).toContain('It shows 2')
  await dispute(rival, await playMatch(cup, (await draw(cup))[0]))
  await expect(complete(cup)).rejects.toThrow('disputes_open')
})

test("the bench cannot use up a team's dispute, but its line-up and a captain who sits out can", async () => {
  const cup = await published(site, { mode: 'duo' })
  const side = await team(site, 4)
  const [captain, first, second, benched] = side.members
  await enterTeam(cup, side, [first, second])
  const [group] = await draw(cup)
  const match = await playMatch(cup, group)
  expect((await dispute(benched, match)).code).toBe('bench_cannot_dispute')
  expect((await dispute(second, match)).status).toBe(200)
  expect((await dispute(captain, await playMatch(cup, group))).status).toBe(200)
  expect((await benched.call('GET /tournaments/:id/disputes', cup)).disputes).toHaveLength(2)
})

test('the time to dispute runs from each posting', async () => {
  const cup = await published(site, { mode: 'solo', disputeMinutes: 5 })
  const person = await player(site)
  await enterSolo(cup, person)
  const [group] = await draw(cup)
  const match = await addMatch(cup, group)
  expect((await dispute(person, match)).code).toBe('no_result')
  await postResult(cup, match, finishing(group.entries))
  site.wait({ minutes: 5 })
  await refresh(person, cup.host)
  expect((await dispute(person, match)).code).toBe('dispute_too_late')
  await postResult(cup, match, finishing(group.entries, [1]))
  expect((await dispute(person, match)).data.revision).toBe(2)
})

test('an open dispute does not vanish with its match or its draw', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await enterSolo(cup, person)
  const match = await playMatch(cup, (await draw(cup))[0])
  await dispute(person, match)
  await cup.host.call('DELETE /matches/:id/result', about(match))
  const removals = [
    cup.host.try('DELETE /matches/:id', about(match)),
    cup.host.try('DELETE /stages/:id/draw', about(cup.stages[0])),
  ]
  expect(await outcomes(removals)).toEqual(['disputes_open', 'disputes_open'])
})

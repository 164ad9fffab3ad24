import { expect, test } from 'vitest'
import { openPass, passOf } from '#testing/passes.ts'
import { seat, setRoom, slotListOf, takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import { enteredSquad, retype, typedSquad } from '#testing/squads.ts'
import {
  about,
  addMatch,
  addTeams,
  draw,
  drawByHand,
  enterSolo,
  newsOf,
  paidUp,
  play,
  player,
  playMatch,
  published,
  rule,
  sendSheet,
  standings,
  tableOf,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

// What the rest of the site makes of a team that has left, or has come late.

const site = siteForFile()

const TWO_STAGES = { stages: [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }] }

test.each([{}, { pays: true }])('two admins who pick the same waiting team do not both get it: %o', async (how) => {
  const cup = await published(site, { mode: 'solo', slots: 4, lobbySize: 2, entryFee: 4900, ...TWO_STAGES })
  await addTeams(cup, [...'ABC'])
  await paidUp(site, cup)
  const { data: waiting } = await waitInLine(cup, await player(site))
  const groups = await draw(cup)
  const answers = await Promise.all(
    groups.map((group) =>
      seat(cup, group, { ...how, entryId: waiting._id, replaces: group.entries[0]._id, moves: false }),
    ),
  )
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
  const refused = answers.findIndex(({ status }) => status === 409)
  expect(answers[refused].text).toContain(groups[1 - refused].name)
  expect(await slotListOf(cup, groups[refused])).toEqual(
    groups[refused].entries.map(({ slot, name }) => `${slot} ${name}`),
  )
})

test('the players of a squad that has played and left get no second turn with another', async () => {
  const cup = await published(site, { slots: 4, lobbySize: 2, typedLineups: true, ...TWO_STAGES })
  const squads = []
  for (const _ of [1, 2, 3, 4]) squads.push(await enteredSquad(site, cup))
  const [withdrawing, takenOut, unplayed, friends] = squads
  const [early] = await drawByHand(cup, [withdrawing, takenOut], [unplayed, friends])
  const match = await playMatch(cup, early)
  await withdraw(withdrawing.captain, { entryId: withdrawing._id })
  for (const { _id } of [takenOut, unplayed]) await takeOut(cup, _id)
  const borrow = ({ players }) => retype(friends, [...friends.players.slice(0, 3), players[3]])
  expect(await borrow(withdrawing)).toMatchObject({ code: 'player_already_entered' })
  expect(await borrow(takenOut)).toMatchObject({ code: 'player_already_entered' })
  expect(await borrow(unplayed)).toMatchObject({ status: 200 })

  await cup.host.call('DELETE /matches/:id/result', about(match))
  await cup.host.call('DELETE /stages/:id/draw', about(cup.stages[0]))
  expect(await borrow(takenOut)).toMatchObject({ status: 200 })
})

test('a captain who does not play is told that the team is called in', async () => {
  const cup = await published(site, { slots: 3, lobbySize: 2, typedLineups: true, ...TWO_STAGES })
  const teams = await addTeams(cup, [...'ABC'])
  const captain = await player(site)
  const { data: waiting } = await waitInLine(cup, captain, { squad: { ...typedSquad(), callerPlays: false } })
  const [first] = await drawByHand(cup, teams.slice(0, 2), teams.slice(2))
  await seat(cup, first, { entryId: waiting._id, replaces: teams[0]._id })
  expect(await newsOf(captain)).toContainEqual(expect.stringContaining(`has called ${waiting.name} in`))
})

test('a pass shows nothing of a lobby that its team left, once the team is back in a later stage', async () => {
  const cup = await published(site, TWO_STAGES)
  const teams = await addTeams(cup, [...'ABC'])
  const leaver = teams[2]
  const [qualifier] = await drawByHand(cup, teams)
  const match = await playMatch(cup, qualifier)
  await takeOut(cup, leaver._id)
  await cup.host.call('PUT /matches/:id/room', about(match, { roomId: '1', password: 'heron', releaseAt: site.now() }))
  await cup.host.call('POST /tournaments/:id/announcements', about(cup, { text: 'Use egret', groupId: qualifier._id }))
  const [final] = await draw(cup)
  await setRoom(cup, await addMatch(cup, final, site.inMinutes(5)), 'kite')
  expect(await seat(cup, final, { entryId: leaver._id })).toMatchObject({ status: 200 })

  const shownTo = async (team) => (await openPass(site.visitor(), await passOf(cup.host, team))).text
  for (const secret of ['heron', 'egret', 'kite']) expect(await shownTo(teams[0])).toContain(secret)
  expect(await shownTo(leaver)).toContain('kite')
  expect(await shownTo(leaver)).not.toMatch(/heron|egret/)
})

test('a career keeps the matches of a player who left, unless they were disqualified', async () => {
  const cup = await published(site, { mode: 'solo' })
  const [leaver, cheat] = [await player(site), await player(site)]
  const { data: leaving } = await enterSolo(cup, leaver)
  const { data: cheating } = await enterSolo(cup, cheat)
  await play(cup, [leaver.username, cheat.username])
  await withdraw(leaver, leaving)
  await rule(cup, cup.stages[0], { _id: cheating.entryId }, 'disqualification')
  await takeOut(cup, cheating.entryId)
  const careerOf = async (params) => (await site.visitor().call('GET /players/:assembleId', { params })).career
  expect(await careerOf(leaver)).toMatchObject({ games: [{ matches: 1, wins: 1 }], latest: [{ rank: 1 }] })
  expect(await careerOf(cheat)).toMatchObject({ games: [], latest: [] })
})

async function lobbyOfThree(changes = {}) {
  const cup = await published(site, changes)
  const teams = await addTeams(cup, ['Soul', 'Hydra', 'Orangutan'])
  const [group] = await drawByHand(cup, teams)
  return { cup, teams, group }
}

test('in a sheet, the number and the name of a team that left without playing mean the newcomer', async () => {
  const { cup, teams, group } = await lobbyOfThree()
  await addMatch(cup, group, site.inMinutes(5))
  await seat(cup, group, { name: 'Late', replaces: teams[1]._id })
  await takeOut(cup, teams[2]._id)
  await seat(cup, group, { name: 'Orangutan' })
  expect(await sendSheet(cup, 'sheet', 'Slot,Place,Kills\n2,1,0\n1,2,0\n3,3,0')).toMatchObject({ status: 200 })
  expect(await sendSheet(cup, 'sheet', 'Team,Place,Kills\nOrangutan,1,0\nSoul,2,0')).toMatchObject({ status: 200 })
  expect(await tableOf(site, cup)).toEqual(['1 Orangutan 15', '2 Soul 12', '3 Late 10'])
  const { data } = await sendSheet(cup, 'sheet-preview', 'Team,Place,Kills\nHydra,1,9\nSoul,2,7')
  expect(data.faults).toEqual([expect.stringContaining('names Hydra, which has left')])
})

test('a sheet is not guessed at where either of two teams may have played in a slot', async () => {
  const { cup, teams, group } = await lobbyOfThree()
  await setRoom(cup, await addMatch(cup, group, site.inMinutes(-5)))
  await seat(cup, group, { name: 'Late', replaces: teams[1]._id })
  const { data } = await sendSheet(cup, 'sheet-preview', 'Slot,Place,Kills\n2,1,0\n1,2,0')
  expect(data.teams).toMatchObject([{ entryId: null, suggestions: { length: 2 } }])
})

test('the poster of a table says how many qualify, also where its line has moved past a team that left', async () => {
  const { cup, teams, group } = await lobbyOfThree(TWO_STAGES)
  await playMatch(cup, group)
  await takeOut(cup, teams[0]._id)
  const { text } = await cup.host.call('GET /posters/:kind/:id', { params: { kind: 'table', id: cup._id } })
  expect(text).toContain('Top 1 qualify')
})

test('a team that has left is no champion, and one that never played is tied with nobody', async () => {
  const { cup, teams, group } = await lobbyOfThree({ stages: [{ name: 'Final', rushPoints: 10 }] })
  for (const _ of [1, 2]) await playMatch(cup, group, teams.slice(0, 2))
  expect(await standings(site, cup)).toMatchObject({ championId: teams[0]._id })
  for (const { _id } of [teams[0], teams[2]]) await takeOut(cup, _id)
  expect(await standings(site, cup)).toMatchObject({ championId: null })
  expect(await rule(cup, cup.stages[0], teams[2], 'tie')).toMatchObject({ code: 'not_tied' })
})

test('a stage that every team has left says how it can still end', async () => {
  const { cup, teams, group } = await lobbyOfThree()
  const finish = () => cup.host.try('POST /tournaments/:id/complete', about(cup, { confirm: true }))
  for (const { _id } of teams) await takeOut(cup, _id)
  expect(await finish()).toMatchObject({
    code: 'stage_unfinished',
    message: expect.stringContaining('Add teams to it'),
  })
  const { data: refilled } = await seat(cup, group, { name: 'Late' })
  expect((await finish()).message).toContain('a match still to schedule')
  await playMatch(cup, refilled)
  expect(await finish()).toMatchObject({ status: 200 })
})

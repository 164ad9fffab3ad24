import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { enteredSquad, enterSquad, retype, typedPlayer, typedSquad } from '#testing/squads.ts'
import {
  addTeams,
  enterSolo,
  enterTeam,
  exported,
  newsOf,
  operator,
  play,
  player,
  published,
  saveUid,
  slotsTaken,
  team,
  times,
  viewTeam,
} from '#testing/story.ts'

const site = siteForFile()

async function correctUid(person, uid) {
  const boss = await operator(site)
  await boss.call('DELETE /operator/accounts/:id/uid-locks/:game', { params: { id: person.id, game: 'BGMI' } })
  await saveUid(person, 'BGMI', uid)
}

async function uidsIn(cup) {
  const { entries } = await cup.host.call('GET /tournaments/:id/entry-forms', cup)
  return entries.flatMap(({ players }) => players.map(({ gameUid }) => gameUid))
}

test('a corrected UID reaches the entries that have not played, so the export and the leader agree', async () => {
  const duo = await team(site, 2)
  const [coming, played] = await times(2, () => published(site, { mode: 'duo' }))
  for (const cup of [coming, played]) await enterTeam(cup, duo)
  await addTeams(played, ['Others'])
  await play(played, [duo.teamName, 'Others'])
  const before = await uidsIn(played)

  const { gameUid } = typedPlayer()
  await correctUid(duo.members[1], gameUid)
  expect((await viewTeam(duo)).players[1].gameId).toBe(gameUid)
  const sheet = String(await exported(coming, 'entries', { format: 'csv' }))
  expect([sheet.includes(gameUid), sheet.includes(before[1])]).toEqual([true, false])
  expect(await uidsIn(played)).toEqual(before)
  expect(await newsOf(duo.leader)).toEqual(
    expect.arrayContaining([
      expect.stringContaining(`now has the UID ${gameUid}`),
      expect.stringContaining('has begun to play, so only the organizer can change its line-up'),
    ]),
  )
})

test('one that another entry has typed waits, with a notice, until its owner takes it out', async () => {
  const cup = await published(site, { mode: 'solo', typedLineups: true })
  const owner = await player(site)
  await enterSolo(cup, owner)
  const typed = typedPlayer()
  await cup.host.call('POST /tournaments/:id/entries', {
    ...cup,
    body: { teams: [{ name: 'Guest', players: [typed] }] },
  })
  const before = await uidsIn(cup)
  await correctUid(owner, typed.gameUid)
  expect(await uidsIn(cup)).toEqual(before)
  expect((await newsOf(owner))[0]).toContain(`Another entry plays with ${typed.gameUid}`)

  await owner.call('DELETE /tournaments/:id/typed-uid', { ...cup, body: {} })
  await site.runDueWork()
  expect(await uidsIn(cup)).toEqual([typed.gameUid])
})

test("one that is banned meets the ban, in that organizer's events alone", async () => {
  const [strict, other] = await times(2, () => published(site, { mode: 'solo' }))
  const cheat = await player(site)
  for (const cup of [strict, other]) await enterSolo(cup, cheat)
  const { gameUid } = typedPlayer()
  const body = { game: 'BGMI', gameUid, reason: 'Hacks' }
  await strict.host.call('POST /organizations/:id/bans', { params: { id: strict.host.organizationId }, body })
  await correctUid(cheat, gameUid)
  expect([await slotsTaken(strict), await uidsIn(other)]).toEqual([0, [gameUid]])
  expect(await newsOf(cheat)).toContainEqual(
    expect.stringContaining(`The UID ${gameUid} is banned from ${strict.name}`),
  )
})

test("a captain's slip that is mended in one line-up, or in the next entry form, is mended in the others", async () => {
  const [first, second, third] = await times(3, () => published(site, { typedLineups: true }))
  const squad = await enteredSquad(site, first, typedSquad())
  const withOwnUid = (gameUid) => squad.players.with(0, { ...squad.players[0], gameUid })
  await enterSquad(second, squad.captain, { name: squad.name, players: squad.players })

  const mended = typedPlayer().gameUid
  expect((await retype(squad, withOwnUid(mended))).status).toBe(200)
  expect((await uidsIn(second))[0]).toBe(mended)
  const mendedAgain = typedPlayer().gameUid
  await enterSquad(third, squad.captain, { name: squad.name, players: withOwnUid(mendedAgain) })
  await site.runDueWork()
  expect([(await uidsIn(first))[0], (await uidsIn(second))[0]]).toEqual([mendedAgain, mendedAgain])
})

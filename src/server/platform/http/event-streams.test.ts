import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { readEvents } from '#contract/live.ts'
import { watch, watchPage } from '#testing/client.ts'
import { lobbyCup, scheduledLobbies } from '#testing/lobbies.ts'
import { anotherSite, siteForFile } from '#testing/site.ts'
import { about, addTeams, drawByHand, enterTeam, finishing, player, postResult, team, times } from '#testing/story.ts'

const site = siteForFile()

async function follow(person, followed) {
  const viewer = await watchPage(person, followed)
  const changes = () => readEvents(viewer.text).changes.map(({ changeId, ...change }) => change)
  return Object.assign(viewer, { changes })
}

const publish = (name, ...topics) => site.ctx.db.transact((tx) => site.ctx.events.publish(tx, name, topics))
const live = (viewer) => viewer.changes().filter(({ agoMs }) => agoMs === undefined)

test("what happens in a lobby reaches those who follow it or every group, and no other lobby's viewers", async () => {
  const { cup, stage, groups, matches } = await scheduledLobbies(site, 2, 0)
  const [own, other] = groups
  const [first, second] = matches.filter(({ groupId }) => groupId === own._id)
  const { _id } = cup
  // The first result makes the tournament live, which is news to all.
  await postResult(cup, first, finishing(own.entries))
  const ofOwn = await follow(site.visitor(), { tournaments: _id, groups: own._id })
  const ofOther = await follow(site.visitor(), { tournaments: _id, groups: other._id })
  const ofAll = await follow(site.visitor(), { tournaments: _id, everyGroupOf: _id })
  const released = await watch(site.url, _id)

  const room = { roomId: '123456', password: 'pw' }
  const { host } = cup
  await host.call('PUT /matches/:id/room', about(second, room))
  await host.call('PUT /stages/:id/rooms', about(stage, { rooms: [{ ...room, matchId: second._id }] }))
  await postResult(cup, first, finishing(own.entries, [5]))
  await host.call('POST /stages/:id/shift', about(stage, { minutes: 10, groupId: own._id }))
  await host.call('POST /tournaments/:id/announcements', about(cup, { text: 'Hold on', groupId: own._id }))
  await host.call('POST /groups/:id/matches', about(own, { map: 'Miramar', startsAt: site.inMinutes(5000) }))
  await host.call('POST /groups/:id/slots', about(own, { name: 'Late', replaces: own.entries[1]._id }))
  await host.call('PUT /entries/:id', about(own.entries[0], { name: 'Renamed' }))
  await host.call('POST /tournaments/:id/announcements', about(cup, { text: 'Good luck' }))

  const toEveryone = { name: 'announcement', _id }
  for (const viewer of [ofOwn, ofOther, ofAll]) await expect.poll(() => live(viewer).at(-1)).toEqual(toEveryone)
  expect(live(ofOther)).toEqual([toEveryone])
  const inLobby = live(ofOwn).slice(0, -1)
  const names = inLobby.map(({ name }) => name)
  expect(names.slice(0, 6)).toEqual(['room', 'room', 'standings', 'schedule', 'announcement', 'schedule'])
  expect(inLobby).toEqual(names.map((name) => ({ name, _id, groupId: own._id })))
  expect(live(ofAll).slice(0, -1)).toEqual(names.map((name) => ({ name, _id, someGroups: true })))
  await expect.poll(released.names).toEqual([...names, 'announcement'].map((name) => name.replace('room', 'schedule')))
  expect(released.text).toContain(`event: standings\ndata: {"_id":"${_id}"}\n\n`)
})

test('the bench hears that its team is put in a group which it does not follow', async () => {
  const cup = await lobbyCup(site, 2)
  const squad = await team(site, 5)
  const bench = squad.members[4]
  const { data: order } = await enterTeam(cup, squad, squad.members.slice(0, 4))
  const others = await addTeams(cup, ['B', 'C'])
  const groups = await drawByHand(cup, [{ _id: order.entryId }, others[0]], [others[1]])
  const viewer = await follow(bench, {})
  await cup.host.call('POST /groups/:id/slots', about(groups[1], { entryId: order.entryId }))
  await expect.poll(() => live(viewer)).toEqual([{ name: 'team', _id: bench.id }])
})

test("a stream starts with what was missed, and nobody else's id gives it a player's events", async () => {
  const person = await player(site)
  const tournamentId = randomUUID()
  await publish('standings', tournamentId)
  await publish('team', person.id)
  const own = await follow(person, { tournaments: tournamentId })
  const other = await follow(site.visitor(), { tournaments: `${person.id},${tournamentId}`, entries: person.id })
  await publish('alerts', person.id)
  await publish('schedule', tournamentId)

  await expect.poll(own.names).toEqual(['open', 'standings', 'team', 'alerts', 'schedule'])
  await expect.poll(other.names).toEqual(['open', 'standings', 'schedule'])
  const { opened, changes } = readEvents(own.text)
  expect(changes[0].agoMs).toBeLessThanOrEqual(opened.knownMs)
  site.wait({ minutes: 16 })
  expect(await person.try('GET /events')).toMatchObject({ status: 200 })
  expect(await person.try('GET /user')).toMatchObject({ status: 401 })
  site.wait({ minutes: 180 })
  expect(await person.try('GET /events')).toMatchObject({ status: 401, code: 'session_expired' })
})

test('a crowd is asked to spread its reloads, and a lobby in it is not', async () => {
  const tournamentId = randomUUID()
  const groupId = randomUUID()
  const crowd = await times(160, () => follow(site.visitor(), { everyGroupOf: tournamentId }))
  const inLobby = await follow(site.visitor(), { groups: groupId })
  await site.ctx.db.transact((tx) => site.ctx.events.publishInGroups(tx, 'standings', tournamentId, [groupId]))
  await expect.poll(crowd[159].changes).toMatchObject([{ someGroups: true, spreadMs: 100 }])
  await expect.poll(inLobby.changes).toEqual([{ name: 'standings', _id: tournamentId, groupId }])
})

test("an account and an address each hold only so many streams, and an account's are not its address's", async () => {
  const limited = await anotherSite({ RATE_LIMIT_IP_PER_MINUTE: '120' })
  const person = await player(limited)
  for (const [who, most] of [
    [limited.visitor(), 40],
    [person, 50],
  ]) {
    const held = await times(most, () => follow(who))
    expect(held.filter(({ status }) => status !== 200)).toEqual([])
    const refused = await who.try('GET /events')
    expect(refused).toMatchObject({ status: 429, code: 'too_many_streams' })
    expect(refused.headers.get('retry-after')).toBe('30')
    held[0].stop()
    await expect.poll(async () => (await follow(who)).status).toBe(200)
  }
})

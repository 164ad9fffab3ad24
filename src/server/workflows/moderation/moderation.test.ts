import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { blank, upload } from '#testing/images.ts'
import { startSeries } from '#testing/scrims.ts'
import { startSeason } from '#testing/seasons.ts'
import { siteForFile } from '#testing/site.ts'
import {
  complete,
  enterSolo,
  enterTeam,
  namesOf,
  newsOf,
  operator,
  organizer,
  play,
  player,
  published,
  signUp,
  standings,
  team,
  times,
  viewTeam,
} from '#testing/story.ts'

const site = siteForFile()

const report = (person, kind, id, body = { part: 'name' }) =>
  person.try('POST /content/:kind/:id/complaints', { params: { kind, id }, body })
const itemsOf = async (boss, kind, id) =>
  (await boss.call('GET /operator/content/:kind/:id', { params: { kind, id } })).items
const removeKey = (boss, kind, id, key) =>
  boss.try('DELETE /operator/content/:kind/:id/items/:key', { params: { kind, id, key }, body: { reason: 'Abuse' } })
const queued = async (boss, id) => (await boss.call('GET /operator/complaints')).subjects.find(({ _id }) => _id === id)
const lastLogged = async (boss) => (await boss.call('GET /operator/log')).actions[0].text
const rename = (person, userName) => person.try('POST /user/updateUserName', { body: { userName } })
const short = (id) => id.slice(0, 8).toUpperCase()

async function remove(boss, kind, id, value) {
  const { key } = (await itemsOf(boss, kind, id)).find((item) => item.value === value)
  expect(await removeKey(boss, kind, id, key)).toMatchObject({ status: 200 })
  return key
}

async function removeAll(boss, kind, id) {
  const items = await itemsOf(boss, kind, id)
  for (const { value } of items) await remove(boss, kind, id, value)
  expect(await itemsOf(boss, kind, id)).toEqual([])
  return items.map(({ label }) => label)
}

async function picture(person, call, width, input = {}) {
  return (await upload(person, call, await blank(width, 40).png().toBuffer(), input)).data.url
}

async function isServed(url) {
  await site.runDueWork()
  return (await fetch(site.url + url)).ok
}

test('a report sent twice waits once, beside the thing itself, until it is dismissed', async () => {
  const boss = await operator(site)
  const rude = await player(site)
  const first = await signUp(site)
  const second = await signUp(site)
  await report(first, 'player', rude.id)
  await report(first, 'player', rude.id, { part: 'name', note: 'A slur' })
  await report(second, 'player', rude.id, { part: 'post' })
  expect(await queued(boss, rude.id)).toMatchObject({
    title: rude.username,
    path: `/p/${rude.assembleId}`,
    items: expect.arrayContaining([expect.objectContaining({ part: 'name', value: rude.username })]),
    complaintCount: 2,
    complaints: [{ by: second.username }, { by: first.username, part: 'name', note: 'A slur' }],
  })
  expect(await newsOf(boss)).toEqual(['Someone has reported a name, a picture or a text'])

  const dismiss = () =>
    boss.try('DELETE /operator/content/:kind/:id/complaints', { params: { kind: 'player', id: rude.id } })
  expect([(await dismiss()).status, (await dismiss()).code]).toEqual([200, 'content_gone'])
  expect([await queued(boss, rude.id), await newsOf(rude)]).toEqual([undefined, []])
  expect(await lastLogged(boss)).toBe(`Dismissed 2 reports of account ${rude.assembleId}`)
})

test('only what exists can be reported, 20 times a day', async () => {
  const person = await signUp(site)
  const host = await organizer(site)
  const refused = [
    await report(person, 'team', randomUUID()),
    await report(person, 'organization', host.organizationId, { part: 'post' }),
    await report(person, 'organization', host.organizationId, {}),
  ]
  expect(refused.map(({ message }) => message)).toEqual([
    'We could not find that team',
    'We could not find that post',
    'Choose what is wrong',
  ])
  const others = await times(5, () => signUp(site))
  for (const { id } of others)
    for (const part of ['name', 'picture', 'text', 'post']) await report(person, 'player', id, { part })
  expect((await report(person, 'player', host.id)).code).toBe('too_many_requests')
  expect((await report(person, 'player', others[0].id)).status).toBe(200)
})

test("reports are in their sender's download, and go with either account", async () => {
  const [sender, leaver, other] = await times(3, () => signUp(site))
  for (const { id } of [leaver, other]) await report(sender, 'player', id, { part: 'text', note: 'Spam' })
  await leaver.call('DELETE /user', { body: {} })
  expect((await sender.call('GET /user/data')).complaints).toMatchObject([{ subjectId: other.id, note: 'Spam' }])
  await sender.call('DELETE /user', { body: {} })
  expect(await site.sql('select id from complaints where user_id = $1', [sender.id])).toEqual([])
})

test('a removed username leaves the tables, and its owner chooses another at once', async () => {
  const boss = await operator(site)
  const rude = await player(site)
  const cup = await published(site, { mode: 'solo' })
  const neutral = `Player ${rude.assembleId}`
  await rename(rude, 'RudeName')
  await enterSolo(cup, rude)
  await play(cup, ['RudeName'])
  await complete(cup)
  await standings(site, cup)
  await report(cup.host, 'player', rude.id)
  await signUp(site, neutral)

  const key = await remove(boss, 'player', rude.id, 'RudeName')
  expect((await rude.call('GET /user')).username).toBe(`${neutral} (2)`)
  expect(namesOf((await standings(site, cup)).rows)).toEqual([neutral])
  expect(await queued(boss, rude.id)).toBeUndefined()
  expect((await newsOf(rude))[0]).toBe(
    `The site's operator changed the username "RudeName" to "${neutral}". You can choose another now. The reason given: Abuse`,
  )
  expect(await lastLogged(boss)).toBe(`Removed the username of account ${rude.assembleId}: Abuse`)

  expect((await rename(rude, 'KindName')).status).toBe(200)
  expect((await removeKey(boss, 'player', rude.id, key)).code).toBe('content_gone')
  expect((await rude.call('GET /user')).username).toBe('KindName')
})

test("all else of a player's can be removed, without a report", async () => {
  const boss = await operator(site)
  const rude = await player(site)
  const cup = await published(site, { mode: 'solo' })
  const avatar = await picture(rude, 'POST /image/addImage', 40)
  const details = { fullName: 'Rude Fellow', tagline: 'Rude words', socialLinks: { other: 'https://rude.example.com' } }
  await rude.call('POST /user/updateUserDetails', { body: details })
  await rude.call('PUT /boards/:game/post', { params: { game: 'BGMI' }, body: { note: 'Rude post' } })
  await enterSolo(cup, rude)
  const [{ inGameName }] = await rude.call('GET /gamingInfo/get')

  expect(await removeAll(boss, 'player', rude.id)).toEqual(
    expect.arrayContaining(['username', 'full name', 'profile picture', 'tagline', 'link', 'board post']),
  )
  const shown = JSON.stringify([
    await boss.call('GET /players/:assembleId', { params: rude }),
    await boss.call('GET /boards/:game', { params: { game: 'BGMI' }, query: { kind: 'players' } }),
    await cup.host.call('GET /tournaments/:id/entries', cup),
    await rude.call('GET /entries'),
  ])
  expect(shown).not.toMatch(new RegExp(`rude |rude\\.|${avatar}|${inGameName}\\b`, 'i'))
  expect(await isServed(avatar)).toBe(false)
})

test("a team's name goes from a played table, and a logo that it copied stays with its owner", async () => {
  const boss = await operator(site)
  const copier = await team(site, 2)
  const original = await team(site, 1)
  const save = ({ leader, _id: teamId }, body) => leader.call('PUT /team/update-team-info', { query: { teamId }, body })
  const logoUrl = await picture(original.leader, 'POST /image/addTeamImage', 41)
  await save(original, { logoUrl })
  await save(copier, { logoUrl, teamName: 'Rude Team' })
  const cup = await published(site, { mode: 'duo' })
  await enterTeam(cup, copier)
  await play(cup, ['Rude Team'])
  await save(copier, { teamName: 'Kind Team' })
  await standings(site, cup)

  await remove(boss, 'team', copier._id, 'Rude Team')
  await remove(boss, 'team', copier._id, logoUrl)
  expect((await standings(site, cup)).rows).toMatchObject([{ name: `Team ${short(copier._id)}`, logoUrl: null }])
  expect(await viewTeam(copier)).toMatchObject({ teamName: 'Kind Team', logoUrl: expect.stringContaining('/artwork/') })
  expect([(await viewTeam(original)).logoUrl, await isServed(logoUrl)]).toEqual([logoUrl, true])
  expect((await newsOf(copier.leader))[0]).toBe(
    "The site's operator removed the logo of Kind Team. The reason given: Abuse",
  )

  await copier.leader.call('PUT /boards/:game/post', { params: { game: 'BGMI' }, body: { note: 'Rude post' } })
  expect(await removeAll(boss, 'team', copier._id)).toEqual(['name', 'tagline', 'description', 'board post'])
  expect(JSON.stringify(await viewTeam(copier))).not.toMatch(/Kind/)
})

test('an organization and a tournament lose their addresses with their names', async () => {
  const boss = await operator(site)
  const host = await organizer(site)
  const id = host.organizationId
  const about = { name: 'Rude Club', bio: 'Rude bio', websiteUrl: 'https://rude.example.com' }
  await host.call('PUT /organizations/:id/account', { params: { id }, body: about })
  const bannerUrl = await picture(host, 'POST /image/addTeamImage', 42)
  const cup = await published(site, { name: 'Rude Cup', overview: 'Rude words', bannerUrl }, host)
  const amend = (name) => host.call('POST /tournaments/:id/amendments', { params: cup.params, body: { name } })
  await amend('Ruder Cup')

  await removeAll(boss, 'organization', id)
  await removeAll(boss, 'tournament', cup._id)
  const visitor = site.visitor()
  const shown = [
    await visitor.call('GET /organizations/:id', { params: { id } }),
    await visitor.call('GET /tournaments/:id', cup),
    await visitor.call('GET /tournaments/:id/amendments', cup),
  ]
  expect(JSON.stringify(shown)).not.toMatch(/rude/i)
  expect(shown).toMatchObject([
    { name: `Organizer ${short(id)}`, slug: `organizer-${id.slice(0, 8)}` },
    { name: `Tournament ${short(cup._id)}`, bannerUrl: null },
    {},
  ])
  const inHindi = await visitor.call('GET /tournaments/:id/amendments', {
    ...cup,
    headers: { 'accept-language': 'hi' },
  })
  expect(inHindi.amendments).toMatchObject([{ changes: ['नाम बदल गया है'] }])
  expect(await isServed(bannerUrl)).toBe(false)
  await amend('Kind Cup')
  expect((await visitor.call('GET /tournaments/:id', cup)).name).toBe('Kind Cup')
})

test("a season's name and description go, and its address with them", async () => {
  const boss = await operator(site)
  const { _id: id } = await startSeason(await organizer(site), { name: 'Rude League', description: 'Rude words' })
  await removeAll(boss, 'season', id)
  const season = await boss.call('GET /seasons/:id', { params: { id } })
  expect(season.name).toBe(`Season ${short(id)}`)
  expect(JSON.stringify(season)).not.toMatch(/rude/i)
})

test("a scrim's name and rules go from its series too", async () => {
  const boss = await operator(site)
  const host = await organizer(site)
  const { _id: id } = await startSeries(site, { name: 'Rude Scrims', rulesAndRegulations: 'Rude rules' }, host)
  const [lobby] = await site.sql('select id from tournaments where series_id = $1', [id])
  expect((await itemsOf(boss, 'series', id)).map(({ value }) => value)).toEqual(['Rude Scrims', 'Rude rules'])

  await removeAll(boss, 'tournament', lobby.id)
  const shown = [
    await boss.call('GET /scrims/:id', { params: { id } }),
    await boss.call('GET /tournaments/:id', { params: lobby }),
  ]
  expect(JSON.stringify(shown)).not.toMatch(/rude/i)
  expect(namesOf(shown)).toEqual([`Scrims ${short(id)}`, expect.stringMatching(`^Scrims ${short(id)}, \\d`)])
})
